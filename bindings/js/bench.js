// Prints the README's tables: kernels against the plain loops that a game would write, and the calls
// of a tick. npm run build && npm run bench
import { load } from "./dist/index.js";

const N = 10_000, RANGE = 60, HALF_ANGLE = 0.6, STEP = 0.05;
const swt = await load();
const ours = { ...swt.vectors(N), out: swt.floats(N), unit: swt.vectors(N), hits: swt.hits(N) };
swt.random(ours.x, -100, 100, 1, 0, 0);
swt.random(ours.y, -100, 100, 2, 0, 0);
const [x, y, outX, outY] = [ours.x, ours.y, ours.out, ours.out].map((array) => Float32Array.from(array));
const indices = new Uint32Array(N), flags = new Uint8Array(N);
const target = { x: 3, y: 4 }, facing = { x: 0.6, y: 0.8 };

const RACES = {
    "`distance`": [() => swt.distance(ours.out, ours, target), () => {
        for (let i = 0; i < N; i++) {
            const dx = 3 - x[i], dy = 4 - y[i];
            outX[i] = Math.sqrt(dx * dx + dy * dy);
        }
    }],
    "`seek`": [() => swt.seek(ours.unit, ours, target, 2), () => {
        for (let i = 0; i < N; i++) {
            const dx = 3 - x[i], dy = 4 - y[i], length = Math.sqrt(dx * dx + dy * dy);
            const scale = length > 0 ? 2 / length : 0;
            outX[i] = dx * scale;
            outY[i] = dy * scale;
        }
    }],
    "`inCone`, and listing its hits": [() => {
        swt.inCone(ours.hits, target, facing, ours, RANGE, HALF_ANGLE);
        return ours.hits.indices;
    }, () => {
        const cosine = Math.cos(HALF_ANGLE);
        for (let i = 0, count = 0; i < N; i++) {
            const dx = x[i] - 3, dy = y[i] - 4, squared = dx * dx + dy * dy;
            if (squared <= RANGE * RANGE && dx * 0.6 + dy * 0.8 >= cosine * Math.sqrt(squared))
                indices[count++] = i;
        }
    }],
    "`withinRange`": [() => swt.withinRange(ours.hits, ours, target, RANGE), () => {
        for (let i = 0; i < N; i++) {
            const dx = 3 - x[i], dy = 4 - y[i];
            flags[i] = +(dx * dx + dy * dy <= RANGE * RANGE);
        }
    }],
    "`lookAt`": [() => swt.lookAt(ours.out, ours, target, 1, STEP), () => {
        for (let i = 0; i < N; i++) {
            let turn = Math.atan2(4 - y[i], 3 - x[i]) - outY[i];
            turn -= 2 * Math.PI * Math.round(turn / (2 * Math.PI));
            outY[i] += Math.max(-STEP, Math.min(STEP, turn));
        }
    }],
};

function millisecondsOf(work, repeats = 1) {
    const started = performance.now();
    for (let i = 0; i < repeats; i++) work();
    return (performance.now() - started) / repeats;
}
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const figure = (value) => String(Number(value.toPrecision(2)));
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

row("Kernel", "swarmtick, µs", "A loop, µs", "Ratio");
console.log("|---|---:|---:|---:|");
for (const [name, rivals] of Object.entries(RACES)) {
    const turns = Array.from({ length: 101 }, () => rivals.map((work) => 1000 * millisecondsOf(work, 10)));
    const [kernel, loop] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
    row(name, ...[kernel, loop, loop / kernel].map(figure));
}

// The level is 256 tiles square, with a building of 4 by 4 in each square of 16.
const SIDE = 256, buildings = Array.from({ length: 256 }, (_, i) => ({ x: 8 + 16 * (i % 16), y: 8 + 16 * (i >> 4) }));
const map = { tiles: swt.bytes(SIDE * SIDE), width: SIDE, height: SIDE };
swt.closeTiles(map, { boxes: buildings.map(({ x, y }) => ({ minX: x - 2, minY: y - 2, maxX: x + 2, maxY: y + 2 })) });
const mesh = swt.mesh({
    vertices: [0, 0, SIDE, 0, SIDE, SIDE, 0, SIDE], dimensions: 2, sides: [4],
    obstacles: buildings.map((centre) => ({ centre, halfSize: { x: 2.3, y: 2.3 } })),
});

/** Gives the median of 200 ticks of a march across the level. `timed` may run beside each step. */
function march(level, timed) {
    const nav = swt.nav({ ...level, mostAgents: N });
    const army = { position: swt.vectors(N), velocity: swt.vectors(N), agents: swt.agents(N), radius: 0.3, maxSpeed: 4 };
    swt.random(army.position.x, 1, 127, 1, 0, 0);
    swt.random(army.position.y, 1, 255, 2, 0, 0);
    nav.order(army, { goal: { x: 240, y: 128 } });
    return median(Array.from({ length: 200 }, () => {
        const step = millisecondsOf(() => nav.step(army, 1 / 30));
        return timed ? millisecondsOf(() => timed(army)) : step;
    }));
}

const fog = swt.fog(map), pixels = new Uint8Array(SIDE * SIDE);
function look({ position }) {
    fog.reveal({ position, range: 12 });
    fog.texture(pixels);
}

console.log();
row("In a tick", "ms");
console.log("|---|---:|");
row("`nav.step` on tiles", figure(march({ map })));
row("`nav.step` on a mesh", figure(march({ mesh })));
row("`fog.reveal` with a range of 12, and `fog.texture`", figure(march({ map }, look)));

const calls = Array.from({ length: 101 }, () => millisecondsOf(() => swt.distance(ours.out, ours, target, 1), 1000));
console.log(`\nA call itself costs about ${figure(1000 * median(calls))} µs.`);
