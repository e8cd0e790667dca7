// Joins the page's controls to the game, and runs it.
import { load } from "swarmtick";
import { AGENTS, DT, Game } from "./game.js";
import { HEIGHT, WIDTH } from "./level.js";
import { Painter } from "./painter.js";

/** @typedef {import("./game.js").Point} Point */

/** A shorter drag, in pixels, is a click. */
const LEAST_DRAG = 5;

const element = (/** @type {string} */ query) => /** @type {HTMLInputElement} */ (document.querySelector(query));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#field"));

export const game = new Game(await load().catch((error) => {
    element("#hint").textContent = `The library did not load: ${error.message}`;
    throw error;
}));
const painter = new Painter(canvas, game);

/** @type {{tool: string, from: Point, to: Point} | null} */
let drag = null;

/** @param {PointerEvent} event */
function pointOf(event) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (event.clientX - left) * WIDTH / width, y: (event.clientY - top) * HEIGHT / height };
}

/** @param {PointerEvent} event */
function dragTo(event) {
    if (!drag) return;
    const to = pointOf(event);
    if (drag.tool !== "command") game.paint(drag.to, to, drag.tool === "build");
    drag.to = to;
}

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("pointerdown", (event) => {
    const at = pointOf(event), tool = event.button === 2 ? "command" : element("[name=tool]:checked").value;
    canvas.setPointerCapture(event.pointerId);
    drag = { tool, from: at, to: at };
    dragTo(event);
});
canvas.addEventListener("pointermove", dragTo);
canvas.addEventListener("pointercancel", () => (drag = null));
canvas.addEventListener("pointerup", (event) => {
    dragTo(event);
    if (drag?.tool === "command") {
        const { from, to } = drag;
        if (Math.hypot(to.x - from.x, to.y - from.y) < LEAST_DRAG) game.command(to);
        else game.select(from, to);
    }
    drag = null;
});

/** @type {number[]} */
const tickTimes = [];

function tick() {
    game.hasForesight = element("#foresight").checked;
    const started = performance.now();
    game.tick();
    if (tickTimes.push(performance.now() - started) > 31) tickTimes.shift();
}

function showFigures() {
    const median = [...tickTimes].sort((a, b) => a - b)[tickTimes.length >> 1] ?? 0;
    element("#agents").textContent = AGENTS.toLocaleString("en");
    element("#selected").textContent = game.selected.count.toLocaleString("en");
    element("#seen").textContent = game.seen.count.toLocaleString("en");
    element("#tick").textContent = median.toFixed(1);
}

let due = 0;

/** At most one tick a frame, so a slow machine plays slowly and does not fall behind. @param {number} now */
function frame(now) {
    game.rebuild();
    game.hasCones = element("#cones").checked;
    if (now >= due && !element("#paused").checked) {
        due = Math.max(due + 1000 * DT, now);
        tick();
    }
    painter.draw(drag?.tool === "command" ? drag : null);
    showFigures();
    requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
