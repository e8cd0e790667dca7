import assert from "node:assert/strict";
import { test } from "node:test";
import { NONE, PATH_NEAREST, UP_Z } from "../../dist/index.js";
import { armyOf, dividedMap, fails, floats, march, ORIGIN, refuses, same, swt } from "./helpers.js";

/** A floor 10 by 10, a ramp from it up to x = 20, and 4 beyond that an island, at a height of 5. */
const VERTICES = [0, 0, 0, 0, 0, 10, 10, 0, 0, 10, 0, 10, 20, 5, 0, 20, 5, 10, 24, 5, 0, 24, 5, 10, 30, 5, 0, 30, 5, 10];
const QUADS = [0, 1, 3, 2, 2, 3, 5, 4, 6, 7, 9, 8];
const TRIANGLES = [0, 4, 8].flatMap((first) => [0, 1, 2, 0, 2, 3].map((k) => QUADS[first + k]));
const JUMP = { from: { x: 19.5, y: 4.75, z: 5 }, to: { x: 24.5, y: 5, z: 5 }, oneWay: true };
const GATE = { centre: { x: 8, y: 0, z: 5 }, halfSize: { x: 0.5, y: 1, z: 6 }, door: 7 };
const START = { x: 2, y: 0, z: 5 }, RAMP = { x: 14, y: 2, z: 5 }, ISLAND = { x: 28, y: 5, z: 5 };

const level = (more) => swt.mesh({ vertices: VERTICES, corners: TRIANGLES, links: [JUMP], ...more });
const near = (values, wanted) => same([...values].map((value) => Math.round(10 * value) / 10 + 0), wanted);
const first = ({ x, y, z }) => [x[0], y[0], z[0]];

test("a mesh is built from arrays as engines have them", () => {
    const soup = TRIANGLES.flatMap((corner) => VERTICES.slice(3 * corner, 3 * corner + 3));
    const attribute = { count: 10, getX: (i) => VERTICES[3 * i], getY: (i) => VERTICES[3 * i + 1], getZ: (i) => VERTICES[3 * i + 2] };
    const hits = swt.hits(3), height = swt.floats(3), points = { x: floats(14, 22, 28), y: 0, z: 3 };
    for (const polygons of [
        { vertices: Float32Array.from(VERTICES), corners: Uint16Array.from(TRIANGLES) },
        { vertices: floats(...VERTICES), corners: Uint32Array.from(TRIANGLES) },
        { vertices: Float64Array.from(soup), corners: null },
        { vertices: attribute, corners: QUADS, sides: [4, 4, 4] },
    ]) {
        swt.mesh(polygons).height(hits, height, null, points);
        near([...hits, ...height], [0, 2, 2, 0, 5]);
    }
    level({ detailVertices: [0, 0.2, 0, 0, 0.2, 10, 10, 0.2, 0] }).height(null, height, null, START, 1);
    near([height[0]], [0.2]);
    swt.mesh({ vertices: [0, 0, 0, 9, 0, 9, 0, 9, 0], upAxis: UP_Z }).height(null, height, null, { x: 3, y: 1, z: 0 }, 1);
    near([height[0]], [3]);
    swt.mesh({ vertices: [0, 0, 20, 0, 0, 20], dimensions: 2 }).locate(hits, null, null, { x: points.x, y: 1 });
    same(hits, [0]);
});

test("each query of a mesh gives its answer", () => {
    const mesh = level({ corners: QUADS, sides: [4, 4, 4], layers: [0, 2, 0] });
    const hits = swt.hits(1), [polygons, faces] = [swt.uints(1), swt.uints(1)], distance = swt.floats(1);
    const [end, normal] = [swt.vectors(1, 3), swt.vectors(1, 3)];
    mesh.locate(hits, polygons, faces, ISLAND);
    same(polygons, [2]);
    mesh.nearest(end, faces, { x: -4, y: 1, z: 3 });
    near(first(end), [0, 0, 3]);
    mesh.move(hits, end, faces, START, RAMP, 1);
    near([hits.count, ...first(end)], [0, 14, 2, 5]);
    mesh.castRay(hits, distance, end, normal, null, START, RAMP);
    near([hits.count, ...distance, ...first(end), ...first(normal)], [1, 8, 10, 0, 5, -1, 0, 0]);
    mesh.edgeDistance(hits, distance, normal, null, START, 0);
    near([...distance, ...first(normal)], [2, 1, 0, 0]);
    for (const [from, to, count] of [[START, ISLAND, 1], [ISLAND, START, 0]]) {
        mesh.connected(hits, null, from, to, 1);
        assert.equal(hits.count, count);
    }
    const many = swt.vectors(101, 3);
    mesh.random(many, null, 2, 1, 0, 0);
    assert.ok(many.x.every((x) => x <= 10 || x >= 24) && many.x.some((x) => x < 10) && many.x.some((x) => x > 24));
    mesh.randomConnected(many, null, ISLAND, 1, 1, 0, 0);
    assert.ok(many.x.every((x) => x >= 24));
});

test("a 3D mesh refuses a point with no z, unless z is up, and takes 2D slots", () => {
    const mesh = level(), terrain = swt.terrain({ mesh }), nav = swt.nav({ mesh, mostAgents: 2 });
    const army = armyOf(2, 3), flat = { x: 5, y: 5 }, hits = swt.hits(2);
    for (const call of [
        () => mesh.locate(hits, null, null, swt.vectors(2)),
        () => mesh.move(hits, null, null, START, flat),
        () => terrain.findPaths(swt.paths(), START, flat),
        () => swt.route({ mesh, goals: flat }),
        () => swt.route({ terrain, goals: flat }),
        () => swt.crowdStep({ ...army, mesh, wish: flat }, 1),
        () => nav.order(army, { goal: flat }),
        () => nav.step({ ...army, goal: flat }, 1),
    ]) assert.throws(call, { code: "MISSING_Z", message: /has no z, but the mesh is 3D/ }, String(call));

    swt.mesh({ vertices: [0, 0, 1, 20, 0, 1, 0, 20, 1], upAxis: UP_Z }).locate(hits, null, null, flat);
    same(hits, [0, 1]);

    army.position.x.set([1, 2]);
    army.position.z.fill(1);
    const slots = { x: floats(-2, 2), y: 0 };
    nav.order(army, { goal: { x: 5, y: 0, z: 5 }, formation: "slots", slots, facing: { x: 1, y: 0 } });
    march(nav, army, 4);
    same(army.position.x.map(Math.round), [3, 7]);
});

test("paths and fields on a mesh take links and heed doors", () => {
    const mesh = level({ obstacles: [GATE] }), terrain = swt.terrain({ mesh }), paths = swt.paths();
    terrain.findPaths(paths, START, ISLAND);
    same(paths.outcomes, [PATH_NEAREST]);
    mesh.setDoors({ 7: 0 });
    terrain.update();
    terrain.findPaths(paths, START, ISLAND);
    same(paths.links, [NONE, 0, NONE]);
    near(paths.of(0), [19.5, 4.8, 5, 24.5, 5, 5, 28, 5, 5]);
    const target = swt.vectors(1, 3), links = swt.uints(1);
    swt.followPath(swt.hits(1), target, floats(1), paths, paths.starts, paths.lengths, START, 0.1);
    near(first(target), [24.5, 5, 5]);
    for (const ground of [{ mesh }, { terrain }]) {
        swt.route({ ...ground, goals: ISLAND }).links(links, target, { ...JUMP.from, x: 19.4 }, 0.5);
        near([...links, ...first(target)], [0, 24.5, 5, 5]);
    }
    swt.terrain({ map: dividedMap() }).findPaths(paths, { x: 1, y: 1 }, { x: 2, y: 3 });
    same([paths.dimensions, ...paths.points, ...paths.links], [2, 2, 3, NONE]);
});

test("a crowd keeps to a mesh, and under orders takes its links and doors", () => {
    const mesh = level(), army = armyOf(1, 3), nav = swt.nav({ mesh, mostAgents: 1 });
    swt.copyVec(army.position, START);
    for (let tick = 0; tick < 100; tick++) swt.crowdStep({ ...army, mesh, wish: { x: 4, y: 0, z: 0 } }, 1 / 16);
    near(first(army.position), [20, 5, 5]);

    swt.copyVec(army.position, START);
    nav.order(army, { goal: ISLAND });
    mesh.build({ vertices: VERTICES, corners: TRIANGLES, links: [JUMP], obstacles: [GATE] });
    nav.update();
    march(nav, army, 5);
    assert.equal(army.agents.state(0), "unreachable");
    mesh.setDoors({ 7: 0 });
    nav.update();
    const links = swt.uints(1), shares = swt.floats(1), seen = [];
    for (let tick = 0; tick < 160; tick++) {
        nav.step(army, 1 / 16);
        nav.links(links, shares, army);
        assert.equal(links[0], army.agents.state(0) === "onLink" ? 0 : NONE);
        if (links[0] === 0) seen.push(shares[0]);
    }
    assert.ok(seen[0] < 0.2 && seen.at(-1) > 0.8);
    near(first(army.position), [28, 5, 5]);
});

test("a bad mesh is refused with its cause, and leaves the old one", () => {
    const mesh = level(), hits = swt.hits(1), build = (more) => () => mesh.build({ vertices: VERTICES, corners: TRIANGLES, ...more });
    assert.throws(build({ corners: [0, 1, 2, 1, 2, 10] }), { code: "INDEX", message: /polygon 1/ });
    fails(build({ vertices: [0, 0, 0, 9, 0, 0, 1, 0, 1, 0, 0, 9], corners: null, sides: [4] }), "NOT_CONVEX");
    fails(build({ costs: [1, 1, 1, 1, 1, -1] }), "COST");
    refuses(build({ costs: [1] }), RangeError, /costs has 1/);
    refuses(build({ corners: [0, 1] }), RangeError, /three corners/);
    refuses(build({ corners: [0, 1, 0.5] }), RangeError, /corners/);
    refuses(build({ vertices: [0, 1] }), RangeError, /3 numbers/);
    refuses(build({ vertices: undefined }), TypeError, /vertices must be an array/);
    refuses(build({ links: [{ from: ORIGIN, to: ISLAND }] }), TypeError, /from\.z/);
    assert.throws(build({ sides: [3, 3, 3, 3, 3, 200] }), { name: "SwarmtickError" });
    fails(() => swt.nav({ mesh, map: dividedMap(), mostAgents: 1 }), "OPTIONS");
    mesh.connected(hits, null, START, ISLAND);
    assert.equal(hits.count, 1);
});
