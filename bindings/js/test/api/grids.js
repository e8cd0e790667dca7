import assert from "node:assert/strict";
import { test } from "node:test";
import { FAR, NONE } from "../../dist/index.js";
import { fails, floats, ORIGIN, refuses, same, swt, uints } from "./helpers.js";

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
