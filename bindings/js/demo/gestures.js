// Turns the pointer events of a mouse, a pen or fingers into taps, drags and moves of the view.

/**
 * @typedef {import("./level.js").Point} Point
 *
 * @typedef {"tap" | "drag" | "view" | "none"} Gesture
 *
 * @typedef {object} Handlers All points are in CSS pixels.
 * @property {() => boolean} pans Whether a plain drag moves the view.
 * @property {(at: Point, isSecondary: boolean) => void} tap
 * @property {(start: Point, from: Point, to: Point) => void} drag A drag has gone on by one step.
 * @property {(start: Point, end: Point) => void} drop
 * @property {() => void} cancel A drag has ended with no drop.
 * @property {(from: Point, to: Point, factor: number) => void} move Pan and zoom.
 */

/** How far a press may slip and still be a tap. */
const FINGER_SLOP = 14, MOUSE_SLOP = 5;
/** A drag that has gone this far ignores other fingers. A shorter one was the start of a pinch. */
const SURE_DRAG = 40;
const PIXELS_A_LINE = 32, ZOOM_A_PIXEL = 0.002;
/** A pinch on a trackpad comes as a wheel with the control key, in much smaller steps. */
const PINCH_GAIN = 5;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @param {Point} a @param {Point} b */
const midpoint = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * @param {HTMLElement} element @param {Handlers} on
 * @returns A function that abandons the drag under way.
 */
export function watchGestures(element, on) {
    /** Where each pointer that is down was last heeded. @type {Map<number, Point>} */
    const pointers = new Map();
    /** It stays "view" until the last finger lifts, so a pinch never ends in a tap. @type {Gesture} */
    let gesture = "none";
    let start = { x: 0, y: 0 }, isSecondary = false;

    /** @param {Gesture} next */
    function interrupt(next) {
        if (gesture === "drag") on.cancel();
        gesture = next;
    }

    element.addEventListener("pointerdown", (event) => {
        const [dragged] = pointers.values();
        if (gesture === "drag" && distance(start, dragged) > SURE_DRAG) return;
        element.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, pointOf(event));
        if (pointers.size > 1) return interrupt("view");
        gesture = event.button === 1 ? "view" : "tap";
        start = pointOf(event);
        isSecondary = event.button !== 0;
    });

    element.addEventListener("pointermove", (event) => {
        const from = pointers.get(event.pointerId), to = pointOf(event);
        if (!from) return;
        if (gesture === "tap") {
            if (distance(start, to) <= (event.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP)) return;
            gesture = isSecondary || on.pans() ? "view" : "drag";
        }
        const [first, second] = pointers.values();
        pointers.set(event.pointerId, to);
        if (gesture === "drag") on.drag(start, from, to);
        else if (gesture === "view" && !second) on.move(from, to, 1);
        else if (gesture === "view" && (from === first || from === second)) {
            const other = from === first ? second : first;
            on.move(midpoint(from, other), midpoint(to, other),
                Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1));
        }
    });

    element.addEventListener("pointerup", (event) => {
        if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
        if (gesture === "tap") on.tap(start, isSecondary);
        if (gesture === "drag") on.drop(start, pointOf(event));
        gesture = "none";
    });

    element.addEventListener("pointercancel", (event) => {
        if (pointers.delete(event.pointerId)) interrupt("view");
    });

    element.addEventListener("wheel", (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
        on.move(pointOf(event), pointOf(event), Math.exp(-pixels * ZOOM_A_PIXEL * (event.ctrlKey ? PINCH_GAIN : 1)));
    }, { passive: false });

    // Left to the browser, a quick drag is a fling, which swallows the next tap on a button.
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    return () => interrupt("none");
}
