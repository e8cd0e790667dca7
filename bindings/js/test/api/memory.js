import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "../../dist/index.js";
import { playScene } from "../scene.js";
import { armyOf, dividedMap, ORIGIN, refuses, same, swt } from "./helpers.js";

/** tests/matrix/npm holds this to the hash that C gives. */
const HASH = playScene(swt);

test("arrays, subarrays and objects outlive the memory's growth", async () => {
    const own = await load(), early = own.floats(4), part = early.subarray(2);
    early.set([1, 2, 3, 4]);
    const bytes = own.memoryBytes, late = own.floats(20e6);
    assert.ok(own.memoryBytes > bytes + 70e6 && late.buffer !== early.buffer);
    own.multiplyAdd(late.subarray(-2), part, 10, early);
    own.copy(part, late.subarray(-2));
    same(early, [1, 2, 31, 42]);
    assert.equal(playScene(own, () => own.floats(100_000)), HASH);
});

test("running out of memory throws, and freed memory is used again, zeroed", async () => {
    const own = await load({ maxBytes: 8 << 20 });
    for (const length of [2e6, 2 ** 40, -1, 0.5, NaN]) assert.throws(() => own.floats(length), RangeError);
    const grid = own.grid(ORIGIN, 1, 1);
    refuses(() => grid.build(ORIGIN, 1, 5e6), RangeError, /no room/);
    assert.throws(() => grid.build(ORIGIN, 1, 2 ** 31 - 1));
    assert.equal(grid.count, 1);
    for (let pieces = 1; pieces < 50; pieces++) {
        const arrays = Array.from({ length: pieces }, () => own.floats(Math.floor(1e6 / pieces)));
        assert.ok(arrays.every((array) => !array.includes(1) && array.fill(1)));
        own.free(...arrays.filter((_, i) => i % 2), ...arrays.filter((_, i) => i % 2 === 0));
        own.walls({ map: dividedMap() }).free();
    }
    await assert.rejects(load({ maxBytes: 1 }), RangeError);
});

test("what is freed or foreign is refused, and a stale array harms no object", async () => {
    const other = await load(), stale = other.floats(100_000), part = stale.subarray(5);
    other.free(stale);
    const walls = other.walls({ map: dividedMap() }), hits = other.hits(1);
    stale.subarray(100).fill(NaN);
    walls.inWall(hits, { x: 4.5, y: 1 });
    assert.equal(hits.count, 1);
    refuses(() => other.copy(part.subarray(100), 0), TypeError, /freed/);
    refuses(() => other.free(part), TypeError, /not an array/);
    refuses(() => swt.copy(other.floats(1), 0), TypeError, /not in this module's memory/);
    refuses(() => swt.grid(ORIGIN, 1, 1).counts(swt.uints(1), 1, { walls }), TypeError, /another load/);
    other.free(walls, walls);
    refuses(() => walls.inWall(hits, ORIGIN), TypeError, /freed/);
    hits.free();
    refuses(() => hits.indices, TypeError, /freed/);
});

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");
const nextTask = () => new Promise(setImmediate);

async function collect() {
    for (let round = 0; round < 3; round++) {
        await nextTask();
        gc();
    }
    await nextTask();
}

/** Writes over all the memory that is free. */
function scribble(own) {
    const arrays = [];
    for (const length of [100_000, 1000, 10])
        assert.throws(() => {
            for (;;) arrays.push(own.floats(length).fill(NaN));
        }, /no room/);
    own.free(...arrays);
}

test("a device that refuses a large memory gets a smaller one, unless a size was stated", async (t) => {
    const { Memory } = WebAssembly, asked = [];
    let mostMebibytes = 100;
    t.after(() => (WebAssembly.Memory = Memory));
    WebAssembly.Memory = class extends Memory {
        constructor(limits) {
            asked.push(limits.maximum / 16);
            if (limits.maximum / 16 > mostMebibytes) throw new RangeError("Out of memory");
            super(limits);
        }
    };
    const own = await load(), early = own.floats(1).fill(7);
    same(asked, [1024, 256, 128, 64]);
    assert.ok(own.maxBytes === 64 << 20 && own.memoryBytes < 3 << 20);
    refuses(() => own.floats(20e6), RangeError, /maxBytes is 67108864/);
    t.mock.method(Memory.prototype, "grow", () => {
        throw new RangeError("Out of memory");
    }, { times: 1 });
    refuses(() => own.floats(1e6), RangeError, /device refused/);
    assert.deepEqual([playScene(own), early[0]], [HASH, 7]);
    await assert.rejects(load({ maxBytes: 128 << 20 }), /refuses to reserve 134217728/);

    const navigator = Object.getOwnPropertyDescriptor(globalThis, "navigator") ?? { value: undefined };
    t.after(() => Object.defineProperty(globalThis, "navigator", navigator));
    mostMebibytes = Infinity;
    for (const [userAgent, maxTouchPoints, mebibytes] of [["iPhone", 5, 256], ["Macintosh", 5, 256], ["Macintosh", 0, 1024]]) {
        Object.defineProperty(globalThis, "navigator", { value: { userAgent, maxTouchPoints }, configurable: true });
        assert.equal((await load()).maxBytes, mebibytes << 20);
    }
    mostMebibytes = 8;
    await assert.rejects(load(), /refuses to reserve/);
});

test("every object is disposable", async () => {
    const own = await load({ maxBytes: 16 << 20 }), map = dividedMap();
    const makers = [
        () => own.grid(ORIGIN, 1, 9000), () => own.walls({ map }), () => own.terrain({ map }),
        () => own.route({ map, goals: ORIGIN }), () => own.beginRoute({ map, goals: ORIGIN }),
        () => own.mesh({ vertices: [0, 0, 0, 1, 0, 0, 0, 0, 1] }), () => own.nav({ map, mostAgents: 99 }),
        () => own.fog(map), () => own.agents(9000), () => own.hits(90_000),
    ];
    const dispose = () => makers.forEach((make) => make()[Symbol.dispose]());
    dispose();
    dispose();
    const bytes = own.memoryBytes;
    for (let i = 0; i < 40; i++) dispose();
    assert.equal(own.memoryBytes, bytes);
});

test("a game that frees nothing, and makes little other garbage, does not fill the memory", async () => {
    const own = await load({ maxBytes: 32 << 20 }), map = dividedMap();
    for (let tick = 0; tick < 600; tick++) {
        const position = own.vectors(5000);
        own.grid(position, 1).lists(own.lists(), -1);
        own.beginRoute({ map, goals: ORIGIN });
        assert.equal(own.hits(50_000).indices.length + own.agents(1000).length, 1000);
        // The engine marks on other threads, which a busy machine must have time to run.
        await new Promise((resolve) => setTimeout(resolve, 1000 / 60));
    }
});

test("any view keeps its array from being collected", async () => {
    const own = await load({ maxBytes: 4 << 20 }), bytesOf = (view) => [...view.slice()];
    const views = (() => {
        const grid = own.grid(ORIGIN, 1, 9), lists = [own.lists(), own.lists()], paths = own.paths(), hits = own.hits(9);
        const array = () => own.floats(30).fill(3), raw = array();
        for (const each of lists) grid.lists(each, 1);
        own.terrain({ map: dividedMap() }).findPaths(paths, { x: 1, y: 1 }, { x: 7, y: 1 });
        hits.set([4, 5]);
        return [array().subarray(1).subarray(2), new Uint32Array(raw.buffer, raw.byteOffset, 9), lists[0].of(1),
            lists[1].of(1).subarray(1), paths.of(0), hits.indices];
    })();
    const before = views.map(bytesOf);
    await collect();
    scribble(own);
    assert.deepEqual(views.map(bytesOf), before);
    own.copy(views[0], 1);
    own.gather(views[0], views[0].subarray(0), views[5]);
});

test("indices and points that are kept while their owner grows never become other data", async () => {
    const own = await load({ maxBytes: 8 << 20 }), [lists, single, pairs, paths] = [own.lists(), own.lists(), own.pairs(), own.paths()];
    const terrain = own.terrain({ map: dividedMap() });
    const fill = (count) => {
        const grid = own.grid(ORIGIN, 1, count);
        grid.lists(lists, 1);
        grid.lists(single, 1);
        grid.pairs(pairs, 1);
        terrain.findPaths(paths, { x: 1, y: 1 }, { x: 7, y: 1 }, null, count);
    };
    fill(4);
    const kept = [lists.indices, lists.lengths, single.of(2), pairs.indices, paths.points, paths.costs];
    // This may write over them, as any call that fills their owner may. After it, nothing does.
    fill(200);
    const before = kept.map((view) => [...view]);
    fill(201);
    await collect();
    scribble(own);
    assert.deepEqual(kept.map((view) => [...view]), before);
});

test("a clone is refused, and a slice is a copy", () => {
    const army = armyOf(3), { x } = army.position;
    for (const thing of [army, army.position, army.agents, army.arrived])
        assert.throws(() => structuredClone(thing), { name: "DataCloneError" });
    refuses(() => swt.copy(structuredClone(x), 1), TypeError, /is a clone/);
    assert.deepEqual(army.position, { x: new Float32Array(3), y: new Float32Array(3) });
    const copy = structuredClone(x.slice());
    x[0] = 1;
    same(copy, [0, 0, 0]);
});

test("a tick makes no garbage to speak of", async () => {
    const map = { ...dividedMap(), layersOf: { 2: 0 } }, nav = swt.nav({ map, mostAgents: 3 }), fog = swt.fog(map);
    const army = armyOf(3), hits = swt.hits(3), pixels = new Uint8Array(256);
    const sight = { position: army.position, range: 3 }, order = { goal: { x: 2, y: 5 } }, who = [0, 2];
    const tick = () => {
        nav.order(army, order, who);
        nav.step(army, 0.5);
        nav.inState(hits, army, "moving");
        army.agents.state(1);
        fog.reveal(sight);
        fog.texture(pixels);
        fog.image(pixels);
        fog.inSight(hits, army.position);
    };
    for (let i = 0; i < 3000; i++) tick();
    // The least of several, since compiling allocates too, and a collection gives less than 0.
    const amounts = Array.from({ length: 20 }, () => {
        const before = process.memoryUsage().heapUsed;
        for (let i = 0; i < 100; i++) tick();
        return (process.memoryUsage().heapUsed - before) / 100;
    });
    const least = Math.min(...amounts.filter((bytes) => bytes >= 0));
    assert.ok(least < 100, `${least} bytes a tick`);
});
