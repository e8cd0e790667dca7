// Draws the game on a 2D canvas. Agents go straight into pixels, since 20,000 arcs would cost more
// than the tick does.
import { AGENTS, ARMY, HALF_ANGLE, SIGHT } from "./game.js";
import { COLUMNS, HEIGHT, ROWS, TILE, WIDTH } from "./level.js";

/** @typedef {import("./game.js").Point} Point */

const ARMY_COLOURS = [[64, 190, 255], [255, 92, 138], [88, 224, 150], [170, 130, 255]];
const SEEN = [255, 222, 110], SELECTED = [255, 255, 255];
const RAYS = 96;

/** A dot's coverage of 4 by 4 pixels, out of 256, for each quarter of a pixel that it may be off. */
const DOTS = Uint16Array.from({ length: 256 }, (_, i) => {
    const x = (i & 3) - 1 - ((i >> 4 & 3) + 0.5) / 4, y = (i >> 2 & 3) - 1 - ((i >> 6) + 0.5) / 4;
    return 256 * Math.min(1, Math.max(0, 1.75 - Math.hypot(x, y)));
});

export class Painter {
    #edition = -1;
    #ground = new ImageData(WIDTH, HEIGHT);
    #frame = new ImageData(WIDTH, HEIGHT);

    /** @param {HTMLCanvasElement} canvas @param {import("./game.js").Game} game */
    constructor(canvas, game) {
        const pen = canvas.getContext("2d", { alpha: false });
        if (!pen) throw new Error("This browser has no 2D canvas");
        this.pen = pen;
        this.game = game;
        this.angles = game.swt.floats(RAYS);
        this.reach = game.swt.floats(RAYS);
        this.directions = game.swt.vectors(RAYS);
        this.ends = game.swt.vectors(RAYS);
        this.blocked = game.swt.hits(RAYS);
    }

    /** @param {{from: Point, to: Point} | null} box A selection that is being dragged. */
    draw(box) {
        const { pen, game } = this;
        if (this.#edition !== game.edition) this.#drawGround();
        this.#frame.data.set(this.#ground.data);
        this.#drawAgents();
        pen.putImageData(this.#frame, 0, 0);
        if (game.hasCones) for (const tower of game.towers) this.#drawTower(tower);
        if (!game.isParading) this.#ring(game.orders[game.orders.length - 1].goal, 9, "#090c13aa", "#fff");
        if (box) {
            pen.beginPath();
            pen.rect(box.from.x, box.from.y, box.to.x - box.from.x, box.to.y - box.from.y);
            this.#finish("#ffffff18", "#fff");
        }
    }

    #drawGround() {
        const { pen, game: { map: { tiles }, edition } } = this;
        this.#edition = edition;
        pen.fillStyle = "#101522";
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        pen.fillStyle = "#161d2e";
        for (let x = 0; x < WIDTH; x += 4 * TILE) pen.fillRect(x, 0, 1, HEIGHT);
        for (let y = 0; y < HEIGHT; y += 4 * TILE) pen.fillRect(0, y, WIDTH, 1);
        for (let i = 0; i < COLUMNS * ROWS; i++) {
            if (!tiles[i]) continue;
            const x = i % COLUMNS * TILE, y = Math.floor(i / COLUMNS) * TILE;
            pen.fillStyle = "#566484";
            pen.fillRect(x, y, TILE, TILE);
            pen.fillStyle = "#8898bd";
            if (!tiles[i - COLUMNS]) pen.fillRect(x, y, TILE, 2);
            pen.fillStyle = "#39435c";
            if (!tiles[i + COLUMNS]) pen.fillRect(x, y + TILE - 2, TILE, 2);
        }
        this.#ground = pen.getImageData(0, 0, WIDTH, HEIGHT);
    }

    #drawAgents() {
        const { position, seen, selected } = this.game, pixels = new Uint8Array(this.#frame.data.buffer);
        for (let i = 0; i < AGENTS; i++) {
            const colour = selected.has(i) ? SELECTED : seen.has(i) ? SEEN : ARMY_COLOURS[i / ARMY | 0];
            const red = colour[0], green = colour[1], blue = colour[2];
            const x = Math.min(Math.max(position.x[i] - 1.5, 0), WIDTH - 4) * 4 | 0;
            const y = Math.min(Math.max(position.y[i] - 1.5, 0), HEIGHT - 4) * 4 | 0;
            const dot = (y & 3) << 6 | (x & 3) << 4, corner = (y >> 2) * WIDTH + (x >> 2);
            for (let k = 0; k < 16; k++) {
                const cover = DOTS[dot + k], at = 4 * (corner + (k >> 2) * WIDTH + (k & 3));
                if (cover === 0) continue;
                pixels[at] += (red - pixels[at]) * cover >> 8;
                pixels[at + 1] += (green - pixels[at + 1]) * cover >> 8;
                pixels[at + 2] += (blue - pixels[at + 2]) * cover >> 8;
            }
        }
    }

    /** Its cone is a fan of rays, so walls cast shadows in it. @param {Point & {heading: number}} tower */
    #drawTower(tower) {
        const { pen, angles, directions, ends, reach, game: { swt, walls } } = this;
        for (let i = 0; i < RAYS; i++) angles[i] = tower.heading + HALF_ANGLE * (2 * i / (RAYS - 1) - 1);
        swt.direction(directions, angles);
        swt.addScaled(ends, tower, directions, SIGHT);
        walls.castRay(this.blocked, reach, null, tower, ends);
        swt.addScaled(ends, tower, directions, reach);

        const light = pen.createRadialGradient(tower.x, tower.y, 0, tower.x, tower.y, SIGHT);
        light.addColorStop(0, "#ffde6e66");
        light.addColorStop(1, "#ffde6e14");
        pen.beginPath();
        pen.moveTo(tower.x, tower.y);
        for (let i = 0; i < RAYS; i++) pen.lineTo(ends.x[i], ends.y[i]);
        pen.fillStyle = light;
        pen.fill();
        this.#ring(tower, 6, "#ffde6e", "#090c13");
    }

    /** @param {Point} at @param {number} radius @param {string} fill @param {string} edge */
    #ring(at, radius, fill, edge) {
        this.pen.beginPath();
        this.pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
        this.#finish(fill, edge);
    }

    /** @param {string} fill @param {string} edge */
    #finish(fill, edge) {
        Object.assign(this.pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 2 });
        this.pen.fill();
        this.pen.stroke();
    }
}
