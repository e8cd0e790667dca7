// The whole simulation: orders, walls and fog. It knows nothing of the page, and runs under node too.
// With a bundler, import from "swarmtick". This path needs none, even in a worker.
import { AREA_BOX, TAU } from "../dist/index.js";
import { ARMIES, BEATS, GRASS, makeMap, STOPS_SIGHT, stroke, TREE, WALL } from "./level.js";

/**
 * @typedef {import("./level.js").Point} Point
 * @typedef {"crowd" | "box" | "wedge" | "ring"} Formation
 */

/** The player's armies lie one after another in every column, and the raiders' bands after them. */
export const ARMY = 5000, OURS = ARMY * ARMIES.length, BAND = 250, UNITS = OURS + BAND * BEATS.length;
export const DT = 1 / 60, RADIUS = 0.2;
const SPEED = 12, SPACING = 2.6 * RADIUS, SIGHT = 15, TURN_RATE = 6;
/** Fog goes by whole tiles, and a unit takes five ticks to cross one. */
const TICKS_A_REVEAL = 4;

export class Game {
    ticks = 0;
    map = makeMap();
    /** Where each order was to, for the markers. @type {Point[]} */
    goals = [];
    /** The index there of each unit's last order, or -1. */
    goalOf = new Int32Array(OURS).fill(-1);
    /** Until the player's first order, the armies march to and fro. */
    isParading = true;
    #marches = 0;

    /** @param {import("../dist/index.js").Swarmtick} swt */
    constructor(swt) {
        this.swt = swt;
        this.nav = swt.nav({ map: this.map, mostAgents: UNITS });
        this.fog = swt.fog(this.map);
        this.units = {
            position: swt.vectors(UNITS), velocity: swt.vectors(UNITS), agents: swt.agents(UNITS),
            radius: RADIUS, maxSpeed: SPEED,
            // The raiders are lighter, so they give way.
            mass: swt.floats(UNITS).fill(1).fill(0.2, OURS),
        };
        this.facing = swt.vectors(UNITS);
        this.selected = swt.hits(UNITS);
        this.moving = swt.hits(UNITS);
        this.seen = swt.hits(UNITS);

        ARMIES.forEach(({ camp }, i) => this.#muster(run(i * ARMY, ARMY), camp));
        BEATS.forEach(([post, end], i) => {
            const band = run(OURS + i * BAND, BAND);
            this.#muster(band, post);
            this.nav.order(this.units, { kind: "patrol", goal: end, formation: "keep", marches: true }, band);
        });
        this.#reveal();
        this.#count();
    }

    tick() {
        const { swt, nav, units } = this;
        if (this.isParading && this.moving.count < OURS / 20) this.#parade();
        nav.step(units, DT);
        swt.turnToward(this.facing, units.velocity, { x: 0, y: 0 }, TURN_RATE * DT);
        if (++this.ticks % TICKS_A_REVEAL === 0) this.#reveal();
        this.#count();
    }

    /** Sends those who are selected, or else everyone. @param {Point} goal @param {Formation} formation */
    command(goal, formation) {
        this.isParading = false;
        this.#send(this.selected.count > 0 ? this.selected.indices : run(0, OURS), goal, formation);
        this.#count();
    }

    /** @param {Point} from @param {Point} to Opposite corners. */
    selectBox(from, to) {
        const grid = this.swt.grid(this.units.position, 4, OURS);
        grid.touching(null, this.selected, { radius: RADIUS }, { shape: AREA_BOX, from, to });
        grid.free();
    }

    /** @param {number | null} army Null clears the selection. */
    selectArmy(army) {
        this.selected.set(army === null ? [] : run(army * ARMY, ARMY));
    }

    /** Draws or erases a stroke of wall. @param {Point} from @param {Point} to @param {boolean} isWall */
    paint(from, to, isWall) {
        const changed = isWall ? stroke(this.map.tiles, from, to, 1.2, [GRASS], WALL)
            : stroke(this.map.tiles, from, to, 3, [WALL, TREE], GRASS);
        if (!changed) return;
        this.nav.update(changed);
        this.#reveal();
        this.#count();
    }

    /** Collection would do this too, but later. */
    free() {
        const { position, velocity, agents, mass } = this.units;
        this.swt.free(this.nav, this.fog, position, velocity, agents, mass);
        this.swt.free(this.facing, this.selected, this.moving, this.seen);
    }

    #reveal() {
        this.fog.reveal({ position: this.units.position, range: SIGHT, layers: STOPS_SIGHT }, OURS);
    }

    /** Finds who is on the move, and who is seen. */
    #count() {
        this.nav.inState(this.moving, this.units, "moving", OURS);
        this.fog.inSight(this.seen, this.units.position);
    }

    /** @param {Uint32Array} who @param {Point} goal @param {Formation} formation */
    #send(who, goal, formation) {
        if (formation === "crowd") {
            this.nav.order(this.units, { goal }, who);
        } else if (formation === "ring") {
            const slots = this.swt.vectors(who.length);
            who.forEach((_, i) => ({ x: slots.x[i], y: slots.y[i] } = spiral(who.length + i)));
            this.nav.order(this.units, { goal, formation: "slots", slots }, who);
            this.swt.free(slots);
        } else {
            this.nav.order(this.units, { goal, formation, spacing: SPACING, marches: true }, who);
        }
        for (const unit of who) this.goalOf[unit] = this.goals.length;
        this.goals.push(goal);
    }

    #parade() {
        const isOut = this.#marches++ % 2 === 0;
        ARMIES.forEach(({ camp, post, formation }, i) =>
            this.#send(run(i * ARMY, ARMY), isOut ? post : camp, isOut ? formation : "box"));
    }

    /** @param {Uint32Array} who @param {Point} centre */
    #muster(who, centre) {
        const { x, y } = this.units.position, side = Math.ceil(Math.sqrt(who.length));
        who.forEach((unit, i) => {
            x[unit] = centre.x + (i % side - side / 2) * SPACING;
            y[unit] = centre.y + (Math.floor(i / side) - side / 2) * SPACING;
        });
    }
}

/** @param {number} first @param {number} length */
function run(first, length) {
    return new Uint32Array(length).map((_, i) => first + i);
}

/** The place of the nth seed of a sunflower. Any run of them is an even ring. @param {number} n */
function spiral(n) {
    const radius = 0.57 * SPACING * Math.sqrt(n), angle = n * TAU * 0.381966011;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}
