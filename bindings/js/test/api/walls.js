import assert from "node:assert/strict";
import { test } from "node:test";
import { UP_Z, WALL_CIRCLE } from "../../dist/index.js";
import { dividedMap, fails, floats, ORIGIN, refuses, same, swt, uints } from "./helpers.js";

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
