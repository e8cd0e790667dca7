// The page's words and figures, and the state of its controls.

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

export const element = (/** @type {string} */ query) => /** @type {HTMLInputElement} */ (document.querySelector(query));
/** The value of a group of radio buttons. */
export const chosen = (/** @type {"tool" | "formation"} */ name) => element(`[name=${name}]:checked`).value;

const isTouch = matchMedia("(pointer: coarse)").matches;
const CLICK = isTouch ? "Tap" : "Click";
/** In milliseconds. Any faster, and figures cannot be read. */
const FIGURES_EVERY = 200;
let figuresShownAt = -Infinity;

/** @param {string} query @param {string | number} value */
function write(query, value) {
    const text = value.toLocaleString("en");
    if (element(query).textContent !== text) element(query).textContent = text;
}

/** @param {"running" | "failed"} state */
export function showState(state, message = "") {
    document.body.dataset.state = state;
    element("footer").inert = state !== "running";
    write("#status", message);
}

/** @param {Snapshot} snapshot */
function hintFor({ selected, isParading }) {
    const tool = chosen("tool");
    if (tool === "wall") return "Drag to build a wall. Routes bend round it.";
    if (tool === "erase") return "Drag to clear walls and trees.";
    if (selected > 0) return `${selected.toLocaleString("en")} selected. ${CLICK} to send them.`;
    if (isParading) return `${CLICK} anywhere to send them all there.`;
    if (tool === "pan") return `Drag to pan. ${isTouch ? "Pinch" : "Scroll"} to zoom.`;
    return isTouch ? "Drag to select. Two fingers pan and zoom." : "Drag to select. Scroll to zoom, right-drag to pan.";
}

/** @param {Snapshot} snapshot @param {number} now */
export function showPanel(snapshot, now) {
    const hasFog = element("#fog").checked;
    write("#hint", hintFor(snapshot));
    write("#legend", hasFog
        ? "Fog of war: red raiders hide where no unit sees."
        : "The fog is lifted, so all the red raiders show.");
    const army = snapshot.selected > 0 ? String(snapshot.selectedArmy) : "all";
    for (const button of element("#armies").querySelectorAll("button"))
        button.setAttribute("aria-pressed", String(button.value === army));

    if (now - figuresShownAt < FIGURES_EVERY && !element("#pause").checked) return;
    figuresShownAt = now;
    write("#units", snapshot.units);
    write("#moving", snapshot.moving);
    write("#seen", hasFog ? snapshot.raidersSeen : snapshot.raiders);
    write("#tick", snapshot.tickTime.toFixed(1));
}
