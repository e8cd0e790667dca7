// Kernels against the plain loops that a game would write, and the demo's tick. npm run bench
import { load } from "./dist/index.js";
import { Game } from "./demo/game.js";

const N = 10_000, RANGE = 60, HALF_ANGLE = 0.6, STEP = 0.05;
const swt = await load();
const ours = { ...swt.vectors(N), out: swt.floats(N), unit: swt.vectors(N), hits: swt.hits(N) };
swt.random(ours.x, -100, 100, 1, 0, 0);
swt.random(ours.y, -100, 100, 2, 0, 0);
const [x, y, outX, outY] = [ours.x, ours.y, ours.out, ours.out].map((array) => Float32Array.from(array));
const indices = new Uint32Array(N), flags = new Uint8Array(N);
const target = { x: 3, y: 4 }, facing = { x: 0.6, y: 0.8 };

const RACES = {
    distance: [() => swt.distance(ours.out, ours, target), () => {
        for (let i = 0; i < N; i++) {
            const dx = 3 - x[i], dy = 4 - y[i];
            outX[i] = Math.sqrt(dx * dx + dy * dy);
        }
    }],
    seek: [() => swt.seek(ours.unit, ours, target, 2), () => {
        for (let i = 0; i < N; i++) {
            const dx = 3 - x[i], dy = 4 - y[i], length = Math.sqrt(dx * dx + dy * dy);
            const scale = length > 0 ? 2 / length : 0;
            outX[i] = dx * scale;
            outY[i] = dy * scale;
        }
    }],
    inCone: [() => {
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
    withinRange: [() => swt.withinRange(ours.hits, ours, target, RANGE), () => {
        for (let i = 0; i < N; i++) {
            const dx = 3 - x[i], dy = 4 - y[i];
            flags[i] = +(dx * dx + dy * dy <= RANGE * RANGE);
        }
    }],
    lookAt: [() => swt.lookAt(ours.out, ours, target, 1, STEP), () => {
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

for (const [name, rivals] of Object.entries(RACES)) {
    const turns = Array.from({ length: 101 }, () => rivals.map((work) => 1000 * millisecondsOf(work, 10)));
    const [kernel, loop] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
    console.log(`${name}: ${kernel.toFixed(1)} us, a loop ${loop.toFixed(1)} us, ${(loop / kernel).toFixed(1)}x`);
}
const calls = Array.from({ length: 101 }, () => millisecondsOf(() => swt.distance(ours.out, ours, target, 1), 1000));
console.log(`a call for one agent: ${(1000 * median(calls)).toFixed(2)} us`);

for (const hasForesight of [false, true]) {
    const game = Object.assign(new Game(swt), { hasForesight });
    const ticks = Array.from({ length: 200 }, () => millisecondsOf(() => game.tick()));
    console.log(`the demo's tick${hasForesight ? ", with foresight" : ""}: ${median(ticks).toFixed(1)} ms`);
}
