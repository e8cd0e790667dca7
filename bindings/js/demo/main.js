// Starts the game in its worker, and draws what comes back.
import { Camera } from "./camera.js";
import { connectControls } from "./controls.js";
import { showMarkers } from "./overlay.js";
import { element, showPanel, showState } from "./panel.js";
import { Playback } from "./playback.js";
import { makeRenderer } from "./renderer.js";

/** A module of one function, which uses a SIMD instruction. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0,
    10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#field"));
export const camera = new Camera();
/** @type {Playback} */
export let playback;

/** @param {string} reason */
function fail(reason) {
    showState("failed", `The demo cannot run. ${reason}`);
}

/** @param {WebGL2RenderingContext} gl */
function start(gl) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {import("./controls.js").Ask} */
    const ask = (name, ...values) => worker.postMessage([name, ...values]);
    let draw = makeRenderer(gl);
    /** What is on the screen, so that a still scene is not drawn again. @type {unknown[]} */
    let shown = [];

    /** @param {number} now */
    function frame(now) {
        requestAnimationFrame(frame);
        const blend = playback.play(now), hasFog = element("#fog").checked;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
        const scene = [blend.from, blend.to, blend.share, camera.centre, camera.scale, hasFog, width, height];
        if (scene.some((part, i) => part !== shown[i])) {
            if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
            camera.resize(element("#stage").getBoundingClientRect());
            draw(blend, camera, hasFog);
            showMarkers(playback.newest.orders, camera);
            shown = scene;
        }
        showPanel(playback.newest, now);
        ask("snapshot");
    }

    worker.addEventListener("message", (/** @type {MessageEvent<import("./worker.js").Report>} */ { data }) => {
        if ("failure" in data) return fail(`The library did not load: ${data.failure}`);
        if (playback) return playback.add(data.snapshot, performance.now());
        playback = new Playback(data.snapshot);
        connectControls(camera, ask);
        showState("running");
        frame(performance.now());
    });
    worker.addEventListener("error", (event) =>
        fail(event.message ?? "Its scripts did not load. Is dist/ served beside demo/?"));

    // A phone may take the GPU's memory from a page in the background.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
        draw = makeRenderer(gl);
        shown = [];
    });
}

const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
if (!globalThis.WebAssembly?.validate(SIMD_PROBE))
    fail("It needs WebAssembly SIMD, which came in Chrome 91, Firefox 89 and Safari 16.4.");
else if (!gl)
    fail("It draws with WebGL 2, which this browser lacks or has turned off.");
else
    try {
        start(gl);
    } catch (error) {
        fail(String(error));
    }
