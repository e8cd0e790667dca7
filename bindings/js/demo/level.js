// The island. Lengths are in tiles.

/** @typedef {{x: number, y: number}} Point */

export const WIDTH = 256, HEIGHT = 144;

/** The values of tiles. */
export const GRASS = 0, WALL = 1, WATER = 2, TREE = 3;
/** Layers. Water stops feet, and lets sight pass. */
export const STOPS_FEET = 1, STOPS_SIGHT = 2;
const LAYERS_OF = [0, STOPS_FEET | STOPS_SIGHT, STOPS_FEET, STOPS_FEET | STOPS_SIGHT];

/** A ring of wall, with a gate toward each point of the compass. */
export const FORT = { x: 128, y: 72, radius: 36, gate: 18 };
/** Clockwise. An army starts at each. */
export const CAMPS = [{ x: 52, y: 40 }, { x: 204, y: 40 }, { x: 204, y: 104 }, { x: 52, y: 104 }];
/** A band of raiders patrols between the ends of each. */
export const BEATS = [
    [{ x: 112, y: 72 }, { x: 22, y: 72 }],
    [{ x: 144, y: 72 }, { x: 234, y: 72 }],
    [{ x: 128, y: 56 }, { x: 150, y: 14 }],
    [{ x: 128, y: 88 }, { x: 106, y: 130 }],
];

/** These are x, y and radius. */
const PONDS = [[80, 86, 5], [77, 91, 3.5], [176, 58, 5], [179, 53, 3.5]];
const WOODS = [[20, 54, 5], [17, 90, 4], [80, 56, 4], [176, 88, 4], [237, 90, 5], [239, 54, 4],
    [84, 12, 4], [172, 132, 4], [178, 12, 3], [78, 132, 3]];
const PILLARS = [[92, 24], [92, 36], [164, 24], [164, 36], [92, 108], [92, 120], [164, 108], [164, 120],
    [118, 62], [138, 62], [118, 82], [138, 82]].map(([x, y]) => [x, y, 2]);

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

/** How far a point is from the middle of a road. They are only paint. @param {number} x @param {number} y */
export function offRoad(x, y) {
    const across = Math.abs(x - FORT.x), down = Math.abs(y - FORT.y), out = Math.hypot(across, down);
    const bend = Math.min(Math.max(out - FORT.radius, 0) / 8, 3) * Math.sin(0.07 * (x + y));
    return Math.max(Math.min(Math.abs(x - FORT.x + bend), Math.abs(y - FORT.y + bend), Math.abs(out - 7)), 7 - out);
}

/** @param {number} x @param {number} y */
function isFort(x, y) {
    const across = Math.abs(x - FORT.x), down = Math.abs(y - FORT.y);
    const near = Math.min(across, down), far = Math.max(across, down), post = FORT.gate / 2;
    const isTower = near > post && near < post + 6 && Math.abs(far - (FORT.radius - 2)) < 3;
    return isTower || near > post && Math.abs(Math.hypot(across, down) - FORT.radius) < 1.3;
}

/** The tile with this centre. @param {number} x @param {number} y */
function tileAt(x, y) {
    if (inland(x, y) < 0) return WATER;
    if (isFort(x, y) || outside(PILLARS, x, y) < 0.3) return WALL;
    return outside(WOODS, x, y) < 1.5 * ripple(5 * x, 5 * y) ? TREE : GRASS;
}

export function makeMap() {
    const tiles = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, i) => tileAt(i % WIDTH + 0.5, Math.floor(i / WIDTH) + 0.5));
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
    const right = Math.min(Math.max(from.x, to.x) + radius, WIDTH), bottom = Math.min(Math.max(from.y, to.y) + radius, HEIGHT);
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
