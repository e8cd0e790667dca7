// Runs the game at a fixed rate, off the page's thread, so that no tick can hold up a frame or a finger.
// A machine that cannot keep the rate plays slowly: it never takes a longer step.
import { load } from "../dist/index.js";
import { DT, Game } from "./game.js";
import { takeSnapshot } from "./snapshot.js";

/**
 * @typedef {import("./level.js").Point} Point
 * @typedef {typeof requests} Requests
 * @typedef {{snapshot: import("./snapshot.js").Snapshot} | {failure: string}} Report
 */

const TIMED_TICKS = 32;
/** The most that it makes up after a delay, in milliseconds. */
const MOST_LATE = 50;

/** @type {Game} */
export let game;
/** @type {number[]} */
const tickTimes = [];
let isPaused = false, isScheduled = false, due = 0;
/** The page asks for each snapshot, so that they never pile up. */
let isWanted = true, hasChanged = true;

/** What the page may ask for. */
const requests = {
    command: (/** @type {Point} */ goal, /** @type {import("./game.js").Formation} */ formation) =>
        game.command(goal, formation),
    selectBox: (/** @type {Point} */ from, /** @type {Point} */ to) => game.selectBox(from, to),
    selectArmy: (/** @type {number | null} */ army) => game.selectArmy(army),
    paint: (/** @type {Point} */ from, /** @type {Point} */ to, /** @type {boolean} */ isWall) =>
        game.paint(from, to, isWall),
    pause: (/** @type {boolean} */ pauses) => (isPaused = pauses),
    reset() {
        game.free();
        game = new Game(game.swt);
    },
    snapshot: () => (isWanted = true),
};

function publish() {
    if (!isWanted || !hasChanged) return;
    isWanted = hasChanged = false;
    const snapshot = takeSnapshot(game, tickTimes.reduce((sum, time) => sum + time / tickTimes.length, 0));
    const transfer = [snapshot.poses, snapshot.looks, snapshot.fog, snapshot.tiles].map((array) => array.buffer);
    postMessage({ snapshot }, { transfer });
}

/** Unlike a timer, a message to oneself has no least delay. */
const soon = new MessageChannel();
soon.port1.onmessage = tick;

function schedule() {
    if (isPaused || isScheduled) return;
    isScheduled = true;
    const wait = due - performance.now();
    if (wait > 0) setTimeout(tick, wait);
    else soon.port2.postMessage(null);
}

function tick() {
    isScheduled = false;
    if (isPaused) return;
    const started = performance.now();
    game.tick();
    if (tickTimes.push(performance.now() - started) > TIMED_TICKS) tickTimes.shift();
    due = Math.max(due, started - MOST_LATE) + 1000 * DT;
    hasChanged = true;
    publish();
    schedule();
}

load().then((swt) => {
    game = new Game(swt);
    addEventListener("message", (/** @type {MessageEvent<[keyof Requests, ...unknown[]]>} */ { data }) => {
        const [name, ...values] = data;
        Reflect.apply(requests[name], null, values);
        hasChanged ||= name !== "snapshot";
        publish();
        schedule();
    });
    tick();
}).catch((error) => postMessage({ failure: error.message }));
