import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { interleaved, NONE } from "../../dist/index.js";
import { armyOf, dividedMap, fails, floats, ORIGIN, refuses, same, swt, uints } from "./helpers.js";

test("every kernel runs, and refuses each argument that is wrong, short or freed", () => {
    const { exported } = JSON.parse(readFileSync(new URL("../../../api.json", import.meta.url)));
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

test("2D agents refuse a 3D point, such as a three.js Vector3", () => {
    class Vector3 { x = 3; y = 0; z = 4; }
    const target = new Vector3(), army = armyOf(2), { position } = army, out = swt.floats(2), hits = swt.hits(2);
    const map = dividedMap(), grid = swt.grid(position, 1), far = { x: swt.doubles(2), y: swt.doubles(2) };
    const calls = [
        () => swt.distance(out, position, target),
        () => swt.distance(out, target, position),
        () => swt.withinRange(hits, interleaved(swt.floats(4)), target, 1),
        () => swt.seek(army.velocity, position, target, 1),
        () => swt.nearest(target, position),
        () => swt.offsetFrom(swt.vectors(2, 3), far, target),
        () => swt.crowdStep({ ...army, goal: target }, 1),
        () => grid.touching(null, hits, null, { from: target, radius: 1 }),
        () => swt.walls({ map }).lineOfSight(hits, target, position),
        () => swt.terrain({ map }).findPaths(swt.paths(), position, target),
        () => swt.route({ map, goals: target }),
        () => swt.nav({ map, mostAgents: 2 }).order(army, { goal: target }),
        () => swt.fog(map).reveal({ position: target, range: 3 }),
    ];
    for (const call of calls) assert.throws(call, { code: "UNEXPECTED_Z", message: /y: point\.z/ }, String(call));
    same(out, [0, 0]);
    swt.distance(out, { ...position, z: 0 }, target);
    same(out, [5, 5]);
    swt.grid(swt.vectors(2, 3), 1).touching(null, hits, null, { from: target, radius: 5.5 });
    assert.equal(hits.count, 2);
});

test("every function of the C library is reachable, but for those of jobs", () => {
    const sources = readdirSync(new URL("../../src", import.meta.url), { recursive: true })
        .filter((name) => name.endsWith(".ts") && !name.endsWith("abi.ts"))
        .map((name) => readFileSync(new URL(`../../src/${name}`, import.meta.url), "utf8")).join("");
    const { exported } = JSON.parse(readFileSync(new URL("../../../api.json", import.meta.url)));
    const missing = exported.filter(({ name, header }) => header !== "by_pointer.h" && !sources.includes(`wasm.${name}(`));
    // Each has a method that does its work.
    same(missing.map(({ name }) => name).sort(),
        ["swt_backend_at", "swt_cast_ray", "swt_copy_columns", "swt_grid_build_with", "swt_mask_count"]);
});
