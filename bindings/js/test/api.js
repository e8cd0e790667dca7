import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { FAR, interleaved, load, NONE, PATH_REACHED, SwarmtickError, UP_Z, WALL_CIRCLE } from "../dist/index.js";
import * as abi from "../dist/generated/abi.js";
import { playScene } from "./scene.js";

const swt = await load();
/** tests/matrix/npm holds this to the hash that C gives. */
const HASH = playScene(swt);
const ORIGIN = { x: 0, y: 0 };
const floats = (...values) => Object.assign(swt.floats(values.length), values);
const uints = (...values) => Object.assign(swt.uints(values.length), values);
const same = (array, values) => assert.deepEqual([...array], values);
const refuses = (call, type, message) => assert.throws(call, { name: type.name, message });
const fails = (call, code) => assert.throws(call, (error) => error instanceof SwarmtickError && error.code === code);
/** 8 by 8, with a wall up the middle that is open at the top. */
const dividedMap = () => ({ tiles: new Uint8Array(64).map((_, i) => i % 8 === 4 && i < 56), width: 8, height: 8 });

test("both back ends pass the self-test and give one hash", async () => {
    const own = await load({ wasm: readFileSync(new URL("../dist/swarmtick.wasm", import.meta.url)) });
    assert.equal(own.version, JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url))).version);
    assert.equal(own.backend, "wasm");
    for (own.backend of ["scalar", "wasm"]) assert.deepEqual([own.selfTest(), playScene(own)], [true, HASH]);
    fails(() => (own.backend = "abacus"), "UNKNOWN_BACKEND");
});

test("the structs are laid out as clang lays them out", () => {
    const facts = Object.entries(abi).filter(([name]) => name.startsWith("swt_")).flatMap(([struct, layout]) =>
        Object.entries(layout).map(([member, at]) =>
            `_Static_assert(${member === "sizeof" ? `sizeof(${struct})` : `offsetof(${struct}, ${member})`} == ${at}, "");`));
    const include = fileURLToPath(new URL("../../../include", import.meta.url));
    assert.ok(facts.length > 100);
    execFileSync("clang", ["--target=wasm32-wasi", "-fsyntax-only", "-I", include, "-xc", "-"],
        { input: ["#include <swarmtick.h>", ...facts].join("\n") });
});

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

test("every kernel runs, and refuses each argument that is wrong, short or freed", () => {
    const { exported } = JSON.parse(readFileSync(new URL("../../api.json", import.meta.url)));
    const kernels = exported.filter((f) => f.dimensions && !f.parameters.some((p) => /walls|flow/.test(p.base)));
    for (const { name, parameters, dimensions } of kernels.filter((f) => f.name !== "swt_mask_to_indices")) {
        const method = name.slice(4).replace(/_(.)/g, (_, letter) => letter.toUpperCase());
        const make = ({ base }, n) =>
            /quat/.test(base) ? { ...swt.vectors(n, 3), w: swt.floats(n) }
            : /vec/.test(base) ? swt.vectors(n, dimensions === "3D" ? 3 : 2)
            : /hits|uint64/.test(base) ? swt.hits(n)
            : /bits|ids/.test(base) ? swt.uints(n) : swt.floats(n);
        const given = parameters.filter((p) => p.name !== "count" && p.base !== "swt_found");
        const good = given.map((p) => make(p, 70));
        swt[method](...good);
        given.forEach((p, i) => {
            const callWith = (value) => () => swt[method](...good.map((g, j) => i === j ? value : g), 70);
            const freed = make(p, 70);
            swt.free(freed.w ?? freed);
            for (const bad of ["1", [1], {}, new Float32Array(70), swt.doubles(70), freed])
                assert.throws(callWith(bad), TypeError, `${method} ${p.name}`);
            if (!/limits|waypoints/.test(p.base)) assert.throws(callWith(make(p, 69)), RangeError, `${method} ${p.name}`);
        });
        for (const count of [71, -1, 0.5, NaN, 2 ** 32]) assert.throws(() => swt[method](...good, count), RangeError);
    }
    assert.ok(kernels.length > 70);
});

test("each of many observers gets the hits of its own call", () => {
    const crowd = swt.vectors(700), eyes = swt.vectors(200), own = swt.hits(700), ahead = { x: 1, y: 0 };
    crowd.x.forEach((_, i) => ([crowd.x[i], crowd.y[i]] = [i % 27, Math.floor(i / 27)]));
    eyes.x.forEach((_, k) => ([eyes.x[k], eyes.y[k]] = [crowd.x[3 * k], crowd.y[3 * k]]));
    const seen = Array.from(eyes.x, () => swt.hits(700));
    const agree = (alone) => seen.forEach((hits, k) => {
        alone({ x: eyes.x[k], y: eyes.y[k] });
        assert.ok(hits.count > 0 && hits.count === own.count);
        same(hits, [...own]);
    });
    swt.withinRanges(seen, eyes, crowd, 2);
    agree((eye) => swt.withinRange(own, eye, crowd, 2));
    swt.inCones(seen, eyes, ahead, crowd, 3, 1);
    swt.withinRanges([], eyes, crowd, 2);

    refuses(() => swt.withinRanges(own, eyes, crowd, 2), TypeError, /array of Hits/);
    refuses(() => swt.withinRanges([own, null], eyes, crowd, 2), TypeError, /type Hits/);
    refuses(() => swt.withinRanges([own, own], eyes, crowd, 2), RangeError, /overlaps/);
    refuses(() => swt.withinRanges([own, swt.hits(9)], eyes, crowd, 2), RangeError, /needs 700/);
    refuses(() => swt.withinRanges([own, ...seen], eyes, crowd, 2), RangeError, /needs 201/);
    refuses(() => swt.withinRanges(seen, eyes, eyes, 2), RangeError, /needs 700/);
    refuses(() => swt.inCones(seen, eyes, ahead, crowd, 3, floats(1)), RangeError, /needs 200/);
    agree((eye) => swt.inCone(own, eye, ahead, crowd, 3, 1));
    own.free();
    refuses(() => swt.withinRanges([own], eyes, crowd, 2), TypeError, /freed/);
});

test("columns may be uniform, interleaved, 3D, quaternions or doubles", () => {
    const out = swt.floats(2), records = floats(3, 4, 0, 6, 8, 0);
    swt.length({ array: records, offset: 2, stride: 3 }, interleaved(records, { stride: 3 }));
    same(records, [3, 4, 5, 6, 8, 10]);
    swt.length(out, { x: 2, y: 3, z: 6 });
    same(out, [7, 7]);
    fails(() => swt.normalize(swt.vectors(2), { x: 1, y: 0, z: 0 }), "MISSING_Z");
    const turned = swt.vectors(1, 3);
    swt.rotateByQuat(turned, { x: 1, y: 2, z: 3 }, { x: 0, y: 0, z: 1, w: 0 });
    same([turned.x[0], turned.y[0], turned.z[0]], [-1, -2, 3]);
    const far = interleaved(swt.doubles(6).fill(1e12), { dimensions: 3 });
    swt.addMovement(far, { x: 1, y: 2, z: 3 }, 0.5);
    swt.offsetFrom(turned, far, { x: 1e12, y: 1e12, z: 0 });
    same([turned.x[0], turned.y[0], turned.z[0]], [0.5, 1, Math.fround(1e12)]);
    assert.deepEqual(swt.nearest(ORIGIN, interleaved(records, { stride: 3 })), { index: 0, distance: 5 });
    refuses(() => swt.nearest(ORIGIN, ORIGIN), TypeError, /count is needed/);
    refuses(() => swt.copy({ array: out, offset: 0, stride: 0 }, 1), RangeError, /stride/);
    refuses(() => swt.copy({ array: out, offset: 2, stride: 1 }, 1, 1), RangeError, /needs 1/);
});

test("an output may be exactly an input, and overlap nothing else", () => {
    const a = floats(1, 2, 3, 4), indices = uints(0, 1, 2, 3);
    swt.multiplyAdd(a, a, 2, 0);
    refuses(() => swt.copy(a.subarray(1), a), RangeError, /value overlaps out/);
    refuses(() => swt.direction({ x: a, y: a }, 0), RangeError, /overlaps/);
    refuses(() => swt.scatter(a, a, indices), RangeError, /overlaps/);
    refuses(() => swt.gather(new Float32Array(indices.buffer, indices.byteOffset, 4), a, indices), RangeError, /overlaps/);
    refuses(() => swt.grid({ x: a, y: 0 }, 1).nearest(indices, a, a), RangeError, /overlaps/);
    refuses(() => swt.gather(a, a, uints(3, 2, 1, 0)), RangeError, /ascend/);
    same(a, [2, 4, 6, 8]);
    swt.gather(a, a, uints(1, 3));
    same(a, [4, 8, 6, 8]);
});

test("a call from a getter is refused before anything is written", () => {
    const out = floats(0, 0), other = floats(0, 0);
    const v = { get x() { swt.copy(other, 3); return other; }, y: 4 };
    refuses(() => swt.length(out, v), TypeError, /getter/);
    same(out, [0, 0]);
    same(other, [3, 3]);
});

test("hits serve as masks and as indices", () => {
    const hits = swt.hits(200), values = swt.floats(200).map((_, i) => i), column = swt.floats(200);
    column.set(values);
    hits.set([150, NONE, 3]);
    same(hits, [3, 150]);
    const out = swt.floats(3);
    swt.gather(out, column, hits.indices);
    same(out, [3, 150, 0]);
    swt.atMost(hits, column, 1, 10);
    assert.deepEqual([hits.count, hits.has(1), hits.has(150)], [2, true, false]);
    assert.throws(() => hits.has(200), RangeError);
    fails(() => hits.set([200]), "INDEX");
    fails(() => swt.scatter(out, 1, uints(3)), "INDEX");
    same(hits, [0, 1]);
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

test("a grid sizes each column by its observers or its targets", () => {
    const grid = swt.grid({ x: floats(0, 1, 5), y: 0 }, 2), observers = swt.grid({ x: 4, y: 0 }, 2, 1);
    const index = swt.uints(1), distance = swt.floats(1), lists = swt.lists(), pairs = swt.pairs();
    grid.nearest(index, distance, 9, { observers, teams: uints(1, 1, 2), wanted: 1 });
    same([...index, ...distance], [1, 3]);
    grid.nearest(index, distance, 9, { observers, wanted: 0 });
    same([...index, ...distance], [NONE, FAR]);
    grid.lists(lists, 1);
    same([0, 1, 2].map((i) => [...lists.of(i)]), [[1], [0], []]);
    grid.pairs(pairs, 0.5);
    same(pairs, [[0, 1]]);
    grid.touching(lists, null, null, { from: { x: floats(5, 9), y: 0 }, radius: 1 });
    same(lists.lengths, [1, 0]);
    const order = swt.uints(3);
    grid.order(order);
    same(order.sort(), [0, 1, 2]);
    assert.throws(() => lists.of(2), RangeError);
    refuses(() => grid.counts(index, 1), RangeError, /needs 3/);
    refuses(() => grid.counts(index, 1, { observers, teams: index.subarray(1) }), RangeError, /teams/);
    refuses(() => grid.kNearest(order, null, 1, 2 ** 31), RangeError, /needs/);
    refuses(() => grid.touching(lists, null, { radius: distance }, { from: ORIGIN }), RangeError, /radius/);
    refuses(() => grid.touching(null, swt.hits(2), null, { from: ORIGIN }), RangeError, /touched/);
    refuses(() => grid.counts(order, 1, { half_angle: 1 }), TypeError, /no option "half_angle"/);
    fails(() => grid.build(ORIGIN, 0, 1), "SIZE");
    grid.counts(order, 1);
    same(order, [1, 1, 0]);
});

test("walls have kinds, layers and heights", () => {
    const walls = swt.walls({ circles: [{ x: 5, y: 0, radius: 1, layers: 2, top: 3 }], upAxis: UP_Z });
    const hits = swt.hits(2), distance = swt.floats(2), kinds = swt.uints(2), z = floats(1, 4);
    walls.castRay(hits, distance, null, { ...ORIGIN, z }, { x: 10, y: 0, z }, null, { kinds });
    same([...hits, ...distance, kinds[0]], [0, 4, 10, WALL_CIRCLE]);
    walls.inWall(hits, { x: 5, y: 0 }, uints(~2 >>> 0, 2));
    same(hits, [1]);
    walls.build({ map: { ...dividedMap(), layersOf: { 1: 0 } } }).inWall(hits, { x: 4.5, y: 1 });
    same(hits, []);
    fails(() => walls.build({ circles: [{ x: NaN, y: 0, radius: 1 }] }), "NOT_FINITE");
    refuses(() => walls.build({ boxes: [{ minX: 0 }] }), TypeError, /minY/);
    refuses(() => walls.build({ map: { ...dividedMap(), height: 9 } }), RangeError, /tiles/);
});

test("a table must reach the map's highest value, unless it is an object", () => {
    const map = dividedMap(), low = { bottom: 0, top: 1 }, hits = swt.hits(1);
    map.tiles[0] = 2;
    const builds = [
        [(layersOf) => swt.walls({ map: { ...map, layersOf } }), 1],
        [(layersOf) => swt.terrain({ map: { ...map, layersOf } }), 1],
        [(tileHeights) => swt.walls({ map, tileHeights, upAxis: UP_Z }), low],
        [(costOf) => swt.terrain({ map: { ...map, layersOf: { 2: 0 } }, costOf }), 3],
        [(costOf) => swt.route({ map: { ...map, layersOf: { 2: 0 } }, costOf, goals: ORIGIN }), 3],
    ];
    for (const [build, entry] of builds) {
        fails(() => build([undefined, entry]), "TILE_VALUE");
        refuses(() => build([]), RangeError, /is empty/);
        swt.free(build([undefined, entry, entry]), build({ 1: entry }));
    }
    fails(() => swt.walls({ map: { ...map, layersOf: Uint32Array.of(0, 1) } }), "TILE_VALUE");
    swt.walls({ map: { ...map, layersOf: Uint32Array.of(0, 1, 0) } }).inWall(hits, { x: 0.5, y: 0.5 });
    same(hits, []);
});

test("a map's edge is closed unless it is opened, and layers of 0 are all", () => {
    const slide = (map, layers) => {
        const position = { x: floats(1.5), y: floats(1.5) };
        swt.walls({ map }).moveAndSlide(position, { x: floats(-9), y: floats(0) }, 0.5, layers, 1);
        return Math.round(position.x[0] * 10) / 10;
    };
    same([null, 0, uints(0), 4].map((layers) => slide(dividedMap(), layers)), [0.5, 0.5, 0.5, 0.5]);
    assert.equal(slide({ ...dividedMap(), edgeLayers: 2 }, 4), -7.5);
    assert.equal(slide({ ...dividedMap(), openEdge: true }, 0), -7.5);
    const distance = swt.floats(1);
    swt.route({ map: dividedMap(), layers: 0, goals: { x: 6.5, y: 0.5 } }).sample(null, distance, { x: 1.5, y: 0.5 });
    assert.ok(distance[0] > 14);
});

test("a mover with a height passes under a floor", () => {
    const walls = swt.walls({ boxes: [{ minX: 2, minY: -9, maxX: 4, maxY: 9, bottom: 3, top: 3.2 }], upAxis: UP_Z });
    const position = swt.vectors(2), velocity = { x: floats(9, 9), y: swt.floats(2) };
    walls.moveAndSlideWith(position, velocity, 0.5, null, 1, { height: floats(2, 4) });
    same(position.x.map((x) => Math.round(2 * x)), [18, 3]);
});

test("lists, pairs and paths grow to fit", () => {
    const heap = swt.grid(ORIGIN, 1, 300), lists = swt.lists(), pairs = swt.pairs(), paths = swt.paths();
    for (const count of [2, 300]) {
        heap.build(ORIGIN, 1, count).lists(lists, 1);
        heap.pairs(pairs, 1);
        same([lists.indices.length, 2 * pairs.count], [count * (count - 1), count * (count - 1)]);
    }
    const rows = [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1]];
    const tiles = Uint8Array.from({ length: 3 * 401 }, (_, i) => rows[Math.floor(i / 3) % 4][i % 3]);
    swt.terrain({ map: { tiles, width: 3, height: 401 }, radius: 0.25 })
        .findPaths(paths, { x: 0.5, y: 0.5 }, { x: 0.5, y: 400.5 });
    assert.ok(paths.lengths[0] > 300);
    same(paths.of(0).subarray(-2), [0.5, 400.5]);
});

test("routes go round walls, at once or by steps, and paths can be followed", () => {
    const map = dividedMap(), terrain = swt.terrain({ map }), paths = swt.paths();
    const from = { x: 1.5, y: 0.5 }, goals = { x: 6.5, y: 0.5 };
    const lengthBy = (flow, distance = swt.floats(1)) => (flow.sample(null, distance, from), distance[0]);
    const detour = lengthBy(swt.route({ map, goals }));
    assert.ok(detour > 14 && detour < 17);
    for (const ground of [{ map }, { terrain }]) {
        const work = swt.beginRoute({ ...ground, goals });
        let flow;
        while (!(flow = work.advance(1))) swt.walls({ boxes: [], map }).free();
        assert.equal(lengthBy(flow), detour);
        refuses(() => work.advance(1), TypeError, /freed/);
    }
    terrain.findPaths(paths, from, goals);
    same([...paths.outcomes, ...paths.of(0).subarray(-2)], [PATH_REACHED, 6.5, 0.5]);
    const target = swt.vectors(1);
    swt.followPath(swt.hits(1), target, swt.floats(1), paths.points, paths.starts, paths.lengths, from, 0.1);
    same([...target.x, ...target.y], [...paths.of(0).subarray(0, 2)]);

    const overtaken = swt.beginRoute({ terrain, goals });
    map.tiles[4] = 0;
    terrain.update({ minX: 4, minY: 0, maxX: 5, maxY: 1 });
    assert.ok(Math.abs(lengthBy(swt.route({ terrain, goals })) - 5) < 0.1);
    refuses(() => overtaken.advance(1), TypeError, /has changed/);
    fails(() => swt.terrain({ map, costOf: [0, 1] }), "COST");
    fails(() => swt.beginRoute({ map, goals, radius: -1 }), "SIZE");
    terrain.free();
    refuses(() => overtaken.advance(1), TypeError, /freed/);
});

test("a crowd avoids in place, and checks its options", () => {
    const crowd = {
        position: { x: floats(0, 2), y: floats(0, 0.1) }, velocity: swt.vectors(2),
        wish: { x: floats(1, -1), y: swt.floats(2) }, radius: 0.5, maxSpeed: 1, horizon: 2,
    };
    swt.crowdAvoid(crowd.velocity, crowd, 0.1);
    assert.ok(crowd.velocity.x[0] > 0 && crowd.velocity.x[0] < 1);
    refuses(() => swt.crowdStep({ ...crowd, velocity: crowd.position }, 0.1), RangeError, /overlaps/);
    refuses(() => swt.crowdStep({ ...crowd, rest: swt.floats(1) }, 0.1), RangeError, /rest/);
    refuses(() => swt.crowdStep({ ...crowd, walls: {} }, 0.1), TypeError, /Walls/);
    refuses(() => swt.crowdStep(crowd), TypeError, /dt/);
    fails(() => swt.crowdStep({ ...crowd, neighbours: 33 }, 0.1), "NEIGHBOURS");
    same(crowd.position.x, [0, 2]);
});
