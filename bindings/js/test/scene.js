// scene.c, through the package. It runs in node and in a browser.
const AGENTS = 300, TICKS = 40, SIDE = 16, K = 3;

/** Gives the hash that scene.c prints. `betweenTicks` may disturb the instance. */
export function playScene(swt, betweenTicks = () => {}) {
    let hash = 2166136261;
    const mix = (...arrays) => {
        for (const array of arrays)
            for (const word of new Uint32Array(array.buffer, array.byteOffset, array.length))
                hash = Math.imul(hash ^ word, 16777619) >>> 0;
    };
    const [position, velocity, wish, push, ends] = Array.from({ length: 5 }, () => swt.vectors(AGENTS));
    const [rest, share] = [swt.floats(AGENTS), swt.floats(AGENTS)];
    const [teams, found, nearest] = [swt.uints(AGENTS), swt.uints(AGENTS), swt.uints(K * AGENTS)];
    const [seen, struck, lists, pairs, paths] = [swt.hits(AGENTS), swt.hits(AGENTS), swt.lists(), swt.pairs(), swt.paths()];
    swt.random(position.x, 1, 12, 1, 0, 0);
    swt.random(position.y, 1, 31, 2, 0, 0);
    teams.set(teams.map((_, i) => 1 + i % 2));

    const map = { tiles: new Uint8Array(SIDE * SIDE), width: SIDE, height: SIDE, tileSize: 2 };
    swt.closeTiles(map, { boxes: [{ minX: 14, minY: 6, maxX: 16, maxY: 26 }] });
    const walls = swt.walls({
        map, circles: [{ x: 8, y: 8, radius: 1 }], segments: [{ fromX: 4, fromY: 20, toX: 9, toY: 24 }],
    });
    const goal = { x: 28, y: 16 }, terrain = swt.terrain({ map, radius: 0.25 });
    const flow = swt.route({ terrain, goals: goal }), grid = swt.grid(position, 2);

    for (let tick = 0; tick < TICKS; tick++) {
        flow.sample(wish, null, position);
        grid.build(position, 2).flock(push, null, null, velocity, 2, 1);
        swt.addScaled(wish, push, wish, 3);
        swt.crowdStep({ position, velocity, wish, radius: 0.25, maxSpeed: 3, horizon: 1, goal, rest, walls }, 0.0625);
        swt.inCone(seen, { x: 15, y: 3 }, { x: -1, y: 1 }, position, 20, 0.5);
        walls.lineOfSight(seen, { x: 15, y: 3 }, position, null, seen);
        mix(position.x, position.y, seen.indices);
        betweenTicks();
    }

    grid.build(position, 2).kNearest(nearest, null, 3, K, { teams, wanted: 2, walls });
    grid.lists(lists, 2, { facing: velocity, halfAngle: 1 });
    grid.pairs(pairs, 0.375);
    mix(nearest, lists.lengths, lists.indices, pairs.indices);
    swt.addScaled(ends, position, velocity, 2);
    grid.sweep(struck, seen, found, share, { radius: 0.25, teams }, { from: ends, to: goal, wanted: 1, walls });
    mix(struck.indices, seen.indices, found, share);
    grid.touching(null, struck, { radius: 0.25 }, { from: { x: 12, y: 6 }, radius: 4 });
    terrain.findPaths(paths, position, goal);
    mix(struck.indices, paths.points, paths.costs);
    playOrders(swt, mix, map, position, teams);
    playMesh(swt, mix);
    return hash.toString(16).padStart(8, "0");
}

function playOrders(swt, mix, map, position, teams) {
    const army = {
        position, velocity: swt.vectors(AGENTS), radius: 0.25, maxSpeed: 3,
        agents: swt.agents(AGENTS), arrived: swt.hits(AGENTS),
    };
    const nav = swt.nav({ map, mostAgents: AGENTS }), fog = swt.fog(map, 2), hits = swt.hits(AGENTS);
    const pixels = new Uint8Array(SIDE * SIDE), explored = new Uint32Array(fog.wordsPerRow * SIDE);
    nav.order(army, { goal: { x: 6, y: 16 }, formation: "box", facing: { x: 0, y: 1 }, marches: true }, null, 99);
    nav.order(army, { kind: "patrol", goal: { x: 28, y: 4 }, queued: true }, [200, 7, 150]);
    nav.order(army, { kind: "chase", target: 200, range: 2 }, [201, 202]);
    for (let tick = 0; tick < TICKS; tick++) {
        if (tick === TICKS / 2) {
            map.tiles[8 * SIDE + 4] = 1;
            nav.update({ minX: 8, minY: 16, maxX: 10, maxY: 18 });
        }
        nav.step(army, 0.125);
        fog.reveal({ position, range: 5, teams });
        mix(position.x, position.y, army.arrived.indices);
    }
    nav.inState(hits, army, "moving");
    mix(hits.indices);
    fog.inSight(hits, { x: position.y, y: position.x }, 2);
    fog.texture(pixels, 1, 77);
    fog.bits(null, explored, 2);
    mix(hits.indices, new Uint32Array(pixels.buffer), explored);
}

function playMesh(swt, mix) {
    const mesh = swt.mesh({
        vertices: [0, 0, 0, 0, 0, 20, 20, 4, 0, 20, 4, 20, 24, 4, 0, 24, 4, 20, 40, 4, 10],
        corners: [0, 1, 2, 1, 3, 2, 4, 5, 6],
        links: [{ from: { x: 19, y: 4, z: 10 }, to: { x: 25, y: 4, z: 10 }, oneWay: true }],
        obstacles: [{ centre: { x: 12, y: 2, z: 10 }, halfSize: { x: 1, y: 2, z: 6 }, angle: 0.25, door: 1 }],
    });
    const position = swt.vectors(AGENTS, 3), goal = { x: 30, y: 4, z: 10 }, paths = swt.paths();
    const army = { position, velocity: swt.vectors(AGENTS, 3), radius: 0.25, maxSpeed: 3, agents: swt.agents(AGENTS) };
    const nav = swt.nav({ mesh, mostAgents: AGENTS }), links = swt.uints(AGENTS), distance = swt.floats(AGENTS);
    mesh.random(position, null, null, 3, 0, 0);
    mesh.castRay(null, distance, null, null, null, position, goal);
    swt.terrain({ mesh }).findPaths(paths, position, goal);
    mix(distance, paths.points, paths.links);
    nav.order(army, { goal });
    for (let tick = 0; tick < TICKS; tick++) {
        if (tick === TICKS / 2) {
            mesh.setDoors({ 1: 0 });
            nav.update();
        }
        nav.step(army, 0.125);
        nav.links(links, distance, army);
        mix(position.x, position.y, position.z, links, distance);
    }
}
