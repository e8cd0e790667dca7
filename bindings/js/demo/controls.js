// What each gesture, key and button does.
import { watchGestures } from "./gestures.js";
import { showBox } from "./overlay.js";
import { chosen, element } from "./panel.js";

/**
 * @typedef {import("./level.js").Point} Point
 * @typedef {import("./worker.js").Requests} Requests
 * @typedef {<Name extends keyof Requests>(name: Name, ...values: Parameters<Requests[Name]>) => void} Ask
 */

/** In pixels, and as a factor. */
const KEY_PAN = 48, KEY_ZOOM = 1.3;

/** @param {import("./camera.js").Camera} camera @param {Ask} ask Sends a request to the game. */
export function connectControls(camera, ask) {
    const field = element("#field"), pause = element("#pause");
    /** Where the selection was last sent, so that it can form up there anew. @type {Point | null} */
    let goal = null;

    function order() {
        if (goal) ask("command", goal, /** @type {import("./game.js").Formation} */ (chosen("formation")));
    }

    /** @param {Point} pixel */
    function orderTo(pixel) {
        goal = camera.toLevel(pixel);
        order();
    }

    /** @param {number | null} army */
    function selectArmy(army) {
        goal = null;
        ask("selectArmy", army);
    }

    /** Says whether the tool is one that paints. @param {Point} from @param {Point} to */
    function paint(from, to) {
        const tool = chosen("tool"), paints = tool === "wall" || tool === "erase";
        if (paints) ask("paint", camera.toLevel(from), camera.toLevel(to), tool === "wall");
        return paints;
    }

    const abandonDrag = watchGestures(field, {
        pans: () => chosen("tool") === "pan",
        tap(at, isSecondary) {
            if (isSecondary || !paint(at, at)) orderTo(at);
        },
        drag(start, from, to) {
            if (!paint(from, to)) showBox(start, to);
        },
        drop(start, end) {
            showBox();
            if (chosen("tool") !== "select") return;
            goal = null;
            ask("selectBox", camera.toLevel(start), camera.toLevel(end));
        },
        cancel: showBox,
        move: (from, to, factor) => camera.move(from, to, factor),
    });

    const middle = () => ({ x: field.clientWidth / 2, y: field.clientHeight / 2 });
    const pan = (/** @type {number} */ x, /** @type {number} */ y) =>
        camera.move({ x: x * KEY_PAN, y: y * KEY_PAN }, { x: 0, y: 0 });
    const zoom = (/** @type {number} */ factor) => camera.move(middle(), middle(), factor);
    /** @type {Record<string, () => void>} */
    const keys = {
        "Escape": () => (abandonDrag(), selectArmy(null)),
        "1": () => selectArmy(0), "2": () => selectArmy(1), "3": () => selectArmy(2), "4": () => selectArmy(3),
        "+": () => zoom(KEY_ZOOM), "=": () => zoom(KEY_ZOOM), "-": () => zoom(1 / KEY_ZOOM),
    };
    /** A control that has the focus keeps these for itself. @type {Record<string, () => void>} */
    const fieldKeys = {
        "ArrowLeft": () => pan(-1, 0), "ArrowRight": () => pan(1, 0),
        "ArrowUp": () => pan(0, -1), "ArrowDown": () => pan(0, 1),
        "Enter": () => orderTo(middle()),
        " ": () => pause.click(),
    };
    addEventListener("keydown", (event) => {
        const action = keys[event.key] ?? (element("form").matches(":focus-within") ? null : fieldKeys[event.key]);
        if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        action();
    });

    // Only the Tab key gives the focus. Otherwise Space would press the last button that was clicked.
    addEventListener("mousedown", (event) => {
        event.preventDefault();
        /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
        window.focus();
    });

    const askToPause = () => ask("pause", pause.checked || document.hidden);
    pause.addEventListener("change", askToPause);
    document.addEventListener("visibilitychange", askToPause);
    askToPause();

    for (const button of element("#armies").querySelectorAll("button"))
        button.addEventListener("click", () => selectArmy(button.value === "all" ? null : Number(button.value)));
    element("#formations").addEventListener("change", order);
    element("#tools").addEventListener("change", () => (field.dataset.tool = chosen("tool")));
    element("#reset").addEventListener("click", () => {
        goal = null;
        camera.home();
        ask("reset");
    });
}
