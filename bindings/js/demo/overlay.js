// What is drawn over the field, in SVG: the selection box, and a marker for each order with a
// dotted line from each army that is on its way there.

/** @typedef {import("./level.js").Point} Point */

const PIN = "M0 0l-5-7h-14a4 4 0 0 1-4-4v-10a4 4 0 0 1 4-4h38a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4h-14z";
const layer = /** @type {SVGElement} */ (document.querySelector("#markers"));
const box = /** @type {SVGElement} */ (document.querySelector("#box"));
/** @type {Map<string, SVGElement>} */
const markers = new Map();

/** @param {Element} element @param {Record<string, string | number>} attributes */
function set(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** Between two pixels, or with none, not at all. @param {Point} from @param {Point} to */
export function showBox(from = { x: 0, y: 0 }, to = from) {
    set(box, {
        x: Math.min(from.x, to.x), y: Math.min(from.y, to.y),
        width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y),
    });
}

/** @param {string} key @param {number[]} armies */
function addMarker(key, armies) {
    const marker = document.createElementNS("http://www.w3.org/2000/svg", "g");
    marker.classList.add("marker");
    marker.innerHTML = armies.map((army) => `<line data-army="${army}"/>`).join("")
        + `<circle r="36"/><path d="${PIN}"/><text y="-12"></text>`;
    if (armies.length === 1) marker.dataset.army = String(armies[0]);
    markers.set(key, marker);
    return layer.appendChild(marker);
}

/** @param {import("./snapshot.js").Snapshot["orders"]} orders @param {import("./camera.js").Camera} camera */
export function showMarkers(orders, camera) {
    const ended = new Map(markers);
    for (const { id, goal, parts } of orders) {
        const armies = parts.map((part) => part.army), key = `${id} ${armies}`;
        const marker = markers.get(key) ?? addMarker(key, armies), at = camera.toScreen(goal);
        const isOnItsWay = parts.map((part) => part.moving > part.count / 10);
        ended.delete(key);
        set(marker, { transform: `translate(${at.x} ${at.y})` });
        marker.classList.toggle("arrived", !isOnItsWay.includes(true));
        parts.forEach((part, i) => {
            const from = isOnItsWay[i] ? camera.toScreen(part) : at;
            set(marker.children[i], { x2: from.x - at.x, y2: from.y - at.y });
        });
        /** @type {Element} */ (marker.lastElementChild).textContent =
            parts.reduce((sum, part) => sum + part.count, 0).toLocaleString("en");
    }
    for (const [key, marker] of ended) {
        marker.remove();
        markers.delete(key);
    }
}
