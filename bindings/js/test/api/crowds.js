import assert from "node:assert/strict";
import { test } from "node:test";
import { UP_Z } from "../../dist/index.js";
import { fails, floats, refuses, same, swt } from "./helpers.js";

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

test("a push carries an agent, and its acceleration is capped", () => {
    const crowd = { position: { x: floats(0, 0), y: floats(0, 9) }, velocity: swt.vectors(2), radius: 0.5 };
    const push = { x: floats(10, 0), y: swt.floats(2) };
    for (let tick = 0; tick < 300; tick++) swt.crowdStep({ ...crowd, push, pushTime: 0.3 }, 0.01);
    assert.ok(Math.abs(crowd.position.x[0] - 3) < 0.1 && crowd.position.x[1] === 0);
    swt.crowdStep({ ...crowd, wish: { x: 5, y: 0 }, maxAcceleration: floats(2, 0) }, 0.25);
    same(crowd.velocity.x.map((speed) => Math.round(10 * speed)), [5, 50]);
});

test("a crowd with heights passes under a floor", () => {
    const walls = swt.walls({ boxes: [{ minX: 2, minY: -99, maxX: 4, maxY: 99, bottom: 3, top: 3.2 }], upAxis: UP_Z });
    const crowd = {
        position: { x: floats(0, 0, 0), y: floats(0, 9, 18) }, velocity: swt.vectors(3), wish: { x: 4, y: 0 },
        radius: 0.5, walls, height: floats(2, 4, 2), elevation: floats(0, 0, 2),
    };
    for (let tick = 0; tick < 32; tick++) swt.crowdStep(crowd, 1 / 16);
    same(crowd.position.x.map((x) => Math.round(2 * x)), [16, 3, 3]);
});
