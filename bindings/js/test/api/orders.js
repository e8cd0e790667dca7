import assert from "node:assert/strict";
import { test } from "node:test";
import { copyAgent, interleaved, reorderAgents } from "../../dist/index.js";
import { armyOf, dice, fails, floats, march, ORIGIN, refuses, same, SEEDS, swt, uints } from "./helpers.js";

/** 24 by 24, with a wall up the middle whose gate is tiles 18 to 21. */
function gatedMap() {
    const map = { tiles: new Uint8Array(24 * 24), width: 24, height: 24 };
    swt.closeTiles(map, { boxes: [{ minX: 12, minY: 0, maxX: 13, maxY: 18 }, { minX: 12, minY: 22, maxX: 13, maxY: 24 }] });
    return map;
}

function scene(count, map = gatedMap()) {
    const army = armyOf(count);
    for (let i = 0; i < count; i++) [army.position.x[i], army.position.y[i]] = [2 + i % 7, 2 + Math.floor(i / 7)];
    return { map, army, nav: swt.nav({ map, mostAgents: count }) };
}

const gap = ({ position }, i, { x, y }) => Math.hypot(position.x[i] - x, position.y[i] - y);
const states = ({ agents }) => Array.from({ length: agents.length }, (_, i) => agents.state(i));

test("those who are ordered go round a wall, and each arrives once", () => {
    const goal = { x: 19, y: 5 }, hits = swt.hits(13);
    hits.set([1, 5, 12]);
    for (const who of [[12, 1, 5], Uint16Array.of(1, 5, 12), uints(5, 1, 12), hits]) {
        const { nav, army } = scene(13), arrivals = [];
        nav.order(army, { goal }, who);
        for (let tick = 0; tick < 250; tick++) {
            nav.step(army, 1 / 16);
            arrivals.push(...army.arrived);
        }
        same(arrivals.sort((a, b) => a - b), [1, 5, 12]);
        assert.ok(arrivals.every((i) => gap(army, i, goal) < 1.5));
        nav.inState(army.arrived, army, "arrived");
        same(army.arrived, [1, 5, 12]);
        assert.equal(states(army).filter((state) => state === "idle").length, 10);
    }
});

test("each kind of order does what it is named", () => {
    const { nav, army } = scene(6), ys = [];
    army.goal = { x: 20, y: 20 };
    nav.order(army, { goal: { x: 9, y: 22 } });
    nav.order(army, { goal: { x: 22, y: 2 }, queued: true }, [0]);
    nav.order(army, { kind: "chase", target: 0, range: 2 }, [1]);
    nav.order(army, { kind: "follow", range: 1 }, [2]);
    nav.order(army, { kind: "patrol", goal: { x: 5, y: 10 } }, [3]);
    nav.order(army, { kind: "stop" }, [4]);
    nav.order(army, { kind: "hold" }, [5]);
    for (let second = 0; second < 20; second++) ys.push((march(nav, army, 1), army.position.y[3]));
    assert.ok(gap(army, 0, { x: 22, y: 2 }) < 0.3 && gap(army, 1, { x: 22, y: 2 }) < 2.5 && gap(army, 2, army.goal) < 1.1);
    assert.ok(Math.max(...ys.slice(10)) > 7 && Math.min(...ys.slice(10)) < 5);
    same(states(army), ["arrived", "arrived", "arrived", "moving", "idle", "idle"]);
});

test("each formation has its shape", () => {
    const extent = (values) => Math.round(Math.max(...values) - Math.min(...values));
    const slots = { x: floats(-3, -2, -1, 1, 2, 3), y: 0 };
    for (const [order, depth, width] of [
        [{ formation: "keep", facing: undefined }, 5, 0], [{ formation: "line", spacing: 2 }, 0, 10],
        [{ formation: "box", spacing: 2, files: 2, marches: true }, 4, 2], [{ formation: "wedge", spacing: 2 }, 4, 4],
        [{ formation: "slots", slots }, 6, 0],
    ]) {
        const { nav, army } = scene(6);
        nav.order(army, { goal: { x: 6, y: 14 }, facing: { x: 1, y: 0 }, ...order });
        march(nav, army, 10);
        same([extent(army.position.x), extent(army.position.y)], [depth, width]);
    }
});

test("a gate that shuts and opens stops an order and lets it go on", () => {
    for (const tiles of [new Uint8Array(24 * 24), swt.bytes(24 * 24)]) {
        tiles.set(gatedMap().tiles);
        const { map, nav, army } = scene(1, { ...gatedMap(), tiles }), gate = { minX: 12, minY: 18, maxX: 13, maxY: 22 };
        nav.order(army, { goal: { x: 19, y: 5 } });
        swt.closeTiles(map, { boxes: [gate] });
        nav.update(gate);
        march(nav, army, 10);
        same(states(army), ["unreachable"]);
        swt.closeTiles(map, { boxes: [gate] }, 0);
        nav.update();
        march(nav, army, 12);
        same(states(army), ["arrived"]);
    }
});

test("orders stay with their agents through births, deaths and sorting", () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
        const roll = dice(seed), nav = swt.nav({ map: gatedMap(), mostAgents: 41 }), sorted = swt.uints(41);
        const army = { ...armyOf(41), position: interleaved(swt.floats(3 * 41), { stride: 3 }) };
        const own = { ids: new Uint16Array(41), names: Array(41).fill(""), twice: army.velocity }, records = army.position.x.array;
        const goalOf = (id) => ({ x: 15 + 2 * (id % 4), y: 1.5 + 1.5 * Math.floor(id / 4) });
        let count = 0;
        for (let id = 0; id < 41; id++) {
            records.set([1 + roll(10), 1 + roll(20)], 3 * count);
            [own.ids[count], own.names[count]] = [id, `unit ${id}`];
            army.agents.clear(count);
            nav.order(army, { goal: { x: 16, y: 20 }, range: 3 }, [count]);
            nav.order(army, { goal: goalOf(id), queued: true }, [count++]);
            if (roll(3) === 0) copyAgent(roll(count), --count, army, own);
            swt.grid(army.position, 2, count).order(sorted);
            reorderAgents(sorted.subarray(0, count), army, own);
            march(nav, army, 0.25, count);
        }
        march(nav, army, 25, count);
        assert.ok(count > 15);
        for (let i = 0; i < count; i++) {
            const { x, y } = goalOf(own.ids[i]);
            assert.ok(Math.hypot(records[3 * i] - x, records[3 * i + 1] - y) < 0.7, `seed ${seed}, agent ${i}`);
            same([army.agents.state(i), own.names[i]], ["arrived", `unit ${own.ids[i]}`]);
        }
    }
    const long = floats(1, 2, 3);
    assert.throws(() => copyAgent(0, 2, long, floats(1, 2)), RangeError);
    assert.throws(() => reorderAgents([2, 1, -1], long), RangeError);
    refuses(() => copyAgent(0, 1, { array: long, itemSize: 3 }), TypeError, /stride/);
    same(long, [1, 2, 3]);
});

test("a snapshot replays bit for bit, and a larger nav carries the orders on", () => {
    const { map, nav, army } = scene(21), saved = swt.nav({ map, mostAgents: 1 });
    const columns = [army.agents.words, ...Object.values(army.position), ...Object.values(army.velocity)];
    const copies = () => columns.map((column) => column.slice());
    nav.order(army, { goal: { x: 19, y: 12 } });
    nav.order(army, { goal: { x: 5, y: 20 }, formation: "box", queued: true });
    march(nav, army, 1);
    saved.copyFrom(nav);
    const then = copies(), restore = () => {
        nav.copyFrom(saved);
        columns.forEach((column, i) => column.set(then[i]));
    };
    march(nav, army, 12);
    const later = copies();
    restore();
    march(nav, army, 12);
    assert.deepEqual(copies(), later);

    restore();
    const larger = swt.nav({ map, mostAgents: 99 });
    larger.carryOrders(nav, army);
    nav.free();
    march(larger, army, 25);
    assert.ok(states(army).every((state, i) => state === "arrived" && gap(army, i, { x: 5, y: 20 }) < 4));
});

test("a bad order is refused, and changes nothing", () => {
    const { map, army } = scene(4), nav = swt.nav({ map, mostAgents: 99, mostQueued: 1 }), goal = { x: 5, y: 5 };
    refuses(() => nav.order(army, {}), TypeError, /goal/);
    refuses(() => nav.order(army, { kind: "chase" }), TypeError, /target/);
    refuses(() => nav.order(army, { kind: "toString" }), TypeError, /one of "move"/);
    refuses(() => nav.order(army, { goal, queue: true }), TypeError, /no option "queue"/);
    refuses(() => nav.order(army, { goal }, 2), TypeError, /who must be an array/);
    refuses(() => nav.order(army, { goal }, [4]), RangeError, /needs 5/);
    refuses(() => nav.order(army, { goal }, [-1]), RangeError, /who/);
    refuses(() => nav.order(army, { goal }, [0], 2), RangeError, /needs 2/);
    refuses(() => nav.order(army, { goal: swt.vectors(1) }, [0, 1]), RangeError, /goal has 1/);
    for (const target of [4, uints(0, 4)])
        refuses(() => nav.order(army, { kind: "chase", target }, [1, 2]), RangeError, /needs 5/);
    refuses(() => nav.step({ ...army, agents: swt.agents(3) }, 1), RangeError, /agents has 3/);
    refuses(() => nav.step({ ...army, agents: null }, 1), TypeError, /needs agents/);
    fails(() => nav.order(army, { goal: { x: NaN, y: 0 } }), "NOT_FINITE");
    fails(() => nav.order(army, { kind: "stop", goal: ORIGIN }), "OPTIONS");
    fails(() => nav.order(army, { kind: "patrol", goal }), "QUEUE_FULL");
    fails(() => nav.step({ ...army, maxSpeed: null }, 1), "NO_SPEED");
    fails(() => swt.nav({ map, mostAgents: 3 }).step(army, 1), "COUNT");
    fails(() => swt.nav({ map, mostAgents: 3, costOf: [1] }), "TILE_VALUE");
    nav.order(army, { goal }, []);
    assert.ok(army.agents.words.every((word) => word === 0));
    army.agents.free();
    refuses(() => army.agents.state(0), TypeError, /freed/);
    refuses(() => nav.step(army, 1), TypeError, /freed/);
});
