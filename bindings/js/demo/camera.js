// Maps tiles to the window's CSS pixels. In a tall window the island is turned a quarter, to fit.
import { HEIGHT, WIDTH } from "./level.js";

/** @typedef {import("./level.js").Point} Point */

/** Pixels to a tile. */
const MOST_SCALE = 48;
/** The length that holds all the camps, in tiles. On a phone, the island's ends go under the controls. */
const LEAST_SHOWN = 200;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
    /** The point of the level that is in the middle of the stage. */
    centre = { x: WIDTH / 2, y: HEIGHT / 2 };
    /** At 1 the island fills the stage. */
    zoom = 1;
    /** The direction on the screen of the level's x axis. */
    axis = { x: 1, y: 0 };
    #middle = { x: 0, y: 0 };
    #fit = 1;

    /** Pixels to a tile. */
    get scale() {
        return this.#fit * this.zoom;
    }

    /** @param {DOMRect} stage The part of the window that no control covers. */
    resize({ x, y, width, height }) {
        const isTall = height > width;
        this.axis = isTall ? { x: 0, y: 1 } : { x: 1, y: 0 };
        this.#middle = { x: x + width / 2, y: y + height / 2 };
        this.#fit = Math.max(Math.min(Math.max(width, height) / LEAST_SHOWN, Math.min(width, height) / HEIGHT), 0.1);
    }

    home() {
        this.centre = { x: WIDTH / 2, y: HEIGHT / 2 };
        this.zoom = 1;
    }

    /** @param {Point} point */
    toScreen(point) {
        const { axis, scale } = this, x = (point.x - this.centre.x) * scale, y = (point.y - this.centre.y) * scale;
        return { x: this.#middle.x + x * axis.x - y * axis.y, y: this.#middle.y + x * axis.y + y * axis.x };
    }

    /** @param {Point} pixel */
    toLevel(pixel) {
        const { axis, scale } = this, x = (pixel.x - this.#middle.x) / scale, y = (pixel.y - this.#middle.y) / scale;
        return { x: this.centre.x + x * axis.x + y * axis.y, y: this.centre.y - x * axis.y + y * axis.x };
    }

    /** Zooms by `factor`, and brings what was at one pixel to another. @param {Point} from @param {Point} to */
    move(from, to, factor = 1) {
        const held = this.toLevel(from);
        this.zoom = clamp(this.zoom * factor, 0.7, MOST_SCALE / this.#fit);
        const now = this.toLevel(to);
        this.centre = {
            x: clamp(this.centre.x + held.x - now.x, 0, WIDTH),
            y: clamp(this.centre.y + held.y - now.y, 0, HEIGHT),
        };
    }
}
