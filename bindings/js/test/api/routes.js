import assert from "node:assert/strict";
import { test } from "node:test";
import { PATH_REACHED } from "../../dist/index.js";
import { dividedMap, fails, refuses, same, swt } from "./helpers.js";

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
