// The island. Lengths are in tiles.

/** @typedef {{x: number, y: number}} Point */

export const WIDTH = 256, HEIGHT = 144;

/** The values of tiles. */
export const GRASS = 0, WALL = 1, WATER = 2, TREE = 3;
/** Layers. Water stops feet, and lets sight pass. */
export const STOPS_FEET = 1, STOPS_SIGHT = 2;
const LAYERS_OF = [0, STOPS_FEET | STOPS_SIGHT, STOPS_FEET, STOPS_FEET | STOPS_SIGHT];

/** A ring of wall, with four gates. Each gate spans these angles from the x axis. */
const FORT = { x: 128, y: 72, radius: 43, gateFrom: 0.3, gateTo: 0.95 };

/** Until it gets an order, each army goes to and fro between its post and its camp, where it forms a box. */
export const ARMIES = /** @type {const} */ ([
    { camp: { x: 54, y: 34 }, post: { x: 114, y: 62 }, formation: "crowd" },
    { camp: { x: 50, y: 108 }, post: { x: 50, y: 48 }, formation: "wedge" },
    { camp: { x: 206, y: 36 }, post: { x: 203, y: 52 }, formation: "ring" },
    { camp: { x: 202, y: 110 }, post: { x: 142, y: 82 }, formation: "crowd" },
]);
/** A band of raiders patrols between the ends of each. */
export const BEATS = [
    [{ x: 96, y: 18 }, { x: 164, y: 18 }],
    [{ x: 160, y: 126 }, { x: 92, y: 126 }],
    [{ x: 20, y: 48 }, { x: 20, y: 96 }],
    [{ x: 236, y: 96 }, { x: 236, y: 48 }],
];

/** These are x, y and radius. */
const PONDS = [[84, 127, 3.5], [80, 130, 2.5], [172, 17, 3.5], [176, 14, 2.5]];
const WOODS = [[7, 62, 6], [8, 80, 5], [17, 116, 6], [26, 130, 5], [249, 82, 6], [248, 64, 5], [239, 28, 6], [230, 14, 5],
    [112, 140, 5], [144, 4, 5], [20, 22, 6], [236, 122, 6], [122, 140, 4], [134, 4, 4]];

/** How far a point is outside the nearest circle. @param {number[][]} circles @param {number} x @param {number} y */
function outside(circles, x, y) {
    return circles.reduce((least, [cx, cy, radius]) => Math.min(least, Math.hypot(x - cx, y - cy) - radius), Infinity);
}

/** Smooth, and from -1 to 1. @param {number} x @param {number} y */
export function ripple(x, y) {
    return 0.6 * Math.sin(x * 0.09 + 2 * Math.sin(y * 0.07)) + 0.4 * Math.sin(y * 0.21 + 1.7 * Math.sin(x * 0.16));
}

/** About how far inland a point is, or if negative, how far out on the water. @param {number} x @param {number} y */
export function inland(x, y) {
    const across = Math.max(Math.abs(x - WIDTH / 2) - 80, 0), down = Math.max(Math.abs(y - HEIGHT / 2) - 24, 0);
    const coast = 44.5 - Math.hypot(across, down) + 3 * ripple(x, y);
    return Math.min(coast, outside(PONDS, x, y) + 0.7 * ripple(3 * x, 3 * y));
}

/** The fort is the same in each quarter, so this gives a point's place in one. @param {number} x @param {number} y */
function fromFort(x, y) {
    const across = Math.abs(x - FORT.x), down = Math.abs(y - FORT.y);
    return { across, down, distance: Math.hypot(across, down), angle: Math.atan2(down, across) };
}

/** How far a point is from the middle of a road. They are only paint. @param {number} x @param {number} y */
export function offRoad(x, y) {
    const { distance, angle } = fromFort(x, y), beyond = Math.max(distance - FORT.radius, 0);
    const bearing = (FORT.gateFrom + FORT.gateTo) / 2 - 0.004 * beyond + 0.04 * Math.sin(beyond / 8);
    return Math.min(Math.abs(distance - 12), distance > 12 ? distance * Math.abs(angle - bearing) : 12);
}

const TOWERS = [FORT.gateFrom, FORT.gateTo, Math.PI / 2].map((angle) =>
    [Math.round(FORT.radius * Math.cos(angle)), Math.round(FORT.radius * Math.sin(angle)), 3.3]);

/** @param {number} x @param {number} y */
function isFort(x, y) {
    const { across, down, distance, angle } = fromFort(x, y), isGate = angle > FORT.gateFrom && angle < FORT.gateTo;
    return outside(TOWERS, across, down) < 0 || !isGate && Math.abs(distance - FORT.radius) < 1.3;
}

/** The tile with this centre. @param {number} x @param {number} y */
function tileAt(x, y) {
    if (inland(x, y) < 0) return WATER;
    if (isFort(x, y)) return WALL;
    return outside(WOODS, x, y) < 1.5 * ripple(5 * x, 5 * y) ? TREE : GRASS;
}

export function makeMap() {
    const tiles = new Uint8Array(WIDTH * HEIGHT).map((_, i) => tileAt(i % WIDTH + 0.5, Math.floor(i / WIDTH) + 0.5));
    return { tiles, width: WIDTH, height: HEIGHT, layersOf: LAYERS_OF };
}

/**
 * Turns each tile of value `old` that is within `radius` of a stroke into `value`.
 * @param {Uint8Array} tiles @param {Point} from @param {Point} to @param {number} radius
 * @param {number[]} old @param {number} value
 * @returns The box of those that changed, if any did.
 */
export function stroke(tiles, from, to, radius, old, value) {
    const dx = to.x - from.x, dy = to.y - from.y;
    const box = { minX: WIDTH, minY: HEIGHT, maxX: 0, maxY: 0 };
    const right = Math.min(Math.max(from.x, to.x) + radius, WIDTH);
    const bottom = Math.min(Math.max(from.y, to.y) + radius, HEIGHT);
    for (let y = Math.max(Math.floor(Math.min(from.y, to.y) - radius), 0); y < bottom; y++) {
        for (let x = Math.max(Math.floor(Math.min(from.x, to.x) - radius), 0); x < right; x++) {
            const px = x + 0.5 - from.x, py = y + 0.5 - from.y;
            const along = Math.min(Math.max((px * dx + py * dy) / (dx * dx + dy * dy) || 0, 0), 1);
            if (Math.hypot(px - along * dx, py - along * dy) > radius || !old.includes(tiles[y * WIDTH + x])) continue;
            tiles[y * WIDTH + x] = value;
            box.minX = Math.min(box.minX, x);
            box.minY = Math.min(box.minY, y);
            box.maxX = Math.max(box.maxX, x + 1);
            box.maxY = Math.max(box.maxY, y + 1);
        }
    }
    return box.maxX > 0 ? box : null;
}
