// Copies out of the game what the page draws.
import { ARMY, OURS, UNITS } from "./game.js";
import { ARMIES } from "./level.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {ReturnType<typeof takeSnapshot>} Snapshot
 *
 * @typedef {object} Part Those of one army who hold one order.
 * @property {number} army
 * @property {number} count
 * @property {number} moving
 * @property {number} x Of their centre.
 * @property {number} y
 */

/** @param {Game} game @param {number} tickTime In milliseconds. */
export function takeSnapshot(game, tickTime) {
    const { position } = game.units, { facing, selected, seen } = game;
    const poses = new Float32Array(4 * UNITS), looks = new Uint8Array(4 * UNITS);
    let raidersSeen = 0;
    for (let i = 0; i < UNITS; i++) {
        poses[4 * i] = position.x[i];
        poses[4 * i + 1] = position.y[i];
        poses[4 * i + 2] = facing.x[i];
        poses[4 * i + 3] = facing.y[i];
        looks[4 * i] = Math.min(Math.floor(i / ARMY), ARMIES.length);
    }
    for (const i of selected.indices) looks[4 * i + 1] = 1;
    for (let i = OURS; i < UNITS; i++) {
        if (seen.has(i)) raidersSeen++;
        else looks[4 * i + 2] = 1;
    }
    const fog = new Uint8Array(game.map.tiles.length);
    game.fog.texture(fog);
    return {
        ticks: game.ticks, tickTime, isParading: game.isParading, units: UNITS, radius: game.units.radius,
        moving: game.moving.count, selected: selected.count, selectedArmy: wholeArmy(selected.indices),
        raiders: UNITS - OURS, raidersSeen,
        /** For each unit its position and facing. */
        poses,
        /** For each unit its army, whether it is selected, whether the fog hides it, and a spare byte. */
        looks,
        fog, tiles: game.map.tiles.slice(), orders: ordersOf(game),
    };
}

/** The army that these are, if they are all of one and no others. @param {Uint32Array} units Ascending. */
function wholeArmy(units) {
    return units.length === ARMY && units[0] % ARMY === 0 && units[ARMY - 1] % ARMY === ARMY - 1 ? units[0] / ARMY : null;
}

/** The orders that someone still holds. @param {Game} game */
function ordersOf({ goals, goalOf, moving, units: { position } }) {
    /** @type {Map<number, Part[]>} */
    const orders = new Map();
    for (let i = 0; i < OURS;) {
        const id = goalOf[i], army = Math.floor(i / ARMY), parts = orders.get(id) ?? [];
        if (parts.at(-1)?.army !== army) orders.set(id, [...parts, { army, count: 0, moving: 0, x: 0, y: 0 }]);
        const part = /** @type {Part} */ (orders.get(id)?.at(-1));
        for (; i < (army + 1) * ARMY && goalOf[i] === id; i++) {
            part.count++;
            part.moving += Number(moving.has(i));
            part.x += (position.x[i] - part.x) / part.count;
            part.y += (position.y[i] - part.y) / part.count;
        }
    }
    orders.delete(-1);
    return Array.from(orders, ([id, parts]) => ({ id, goal: goals[id], parts }));
}
