// Draws the island in one pass and the units in another. The GPU blends between two snapshots.
import { makeProgram, makeTexture } from "./gl.js";
import { HEIGHT, inland, offRoad, ripple, TREE, WALL, WIDTH } from "./level.js";
import { GROUND, UNITS } from "./shaders.js";

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/** The red, green and blue of each army, from the style sheet. */
function armyColours() {
    const style = getComputedStyle(document.documentElement);
    return [0, 1, 2, 3, 4].flatMap((army) =>
        Array.from(style.getPropertyValue(`--army-${army}`).match(/\w\w/g) ?? [], (hex) => parseInt(hex, 16) / 255));
}

function landTexels() {
    const texels = new Float32Array(3 * WIDTH * HEIGHT);
    for (let i = 0; i < WIDTH * HEIGHT; i++) {
        const x = i % WIDTH + 0.5, y = Math.floor(i / WIDTH) + 0.5;
        texels.set([inland(x, y), 0.5 + 0.5 * ripple(y, x), offRoad(x, y)], 3 * i);
    }
    return texels;
}

/** @param {WebGL2RenderingContext} gl */
export function makeRenderer(gl) {
    const useGround = makeProgram(gl, GROUND), useUnits = makeProgram(gl, UNITS), armies = armyColours();
    makeTexture(gl, 0, WIDTH, HEIGHT, gl.RGB16F, gl.RGB)(landTexels());
    const setSolids = makeTexture(gl, 1, WIDTH, HEIGHT, gl.RG8, gl.RG), solids = new Uint8Array(2 * WIDTH * HEIGHT);
    const setFog = makeTexture(gl, 2, WIDTH, HEIGHT, gl.R8, gl.RED);
    const [setFrom, setTo, setLooks] = [gl.FLOAT, gl.FLOAT, gl.UNSIGNED_BYTE].map((type, location) => {
        const buffer = gl.createBuffer();
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location, 4, type, false, 0, 0);
        return whenNew((/** @type {Float32Array | Uint8Array} */ array) => {
            gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
            gl.bufferData(gl.ARRAY_BUFFER, array, gl.STREAM_DRAW);
        });
    });
    const setLevel = whenNew((/** @type {Snapshot} */ { tiles, fog }) => {
        for (let i = 0; i < tiles.length; i++) {
            solids[2 * i] = tiles[i] === WALL ? 255 : 0;
            solids[2 * i + 1] = tiles[i] === TREE ? 255 : 0;
        }
        setSolids(solids);
        setFog(fog);
    });
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

    /**
     * @param {{from: Snapshot, to: Snapshot, share: number}} blend
     * @param {import("./camera.js").Camera} camera @param {boolean} hasFog
     */
    return ({ from, to, share }, camera, hasFog) => {
        const width = gl.drawingBufferWidth, height = gl.drawingBufferHeight;
        const ratio = width / /** @type {HTMLCanvasElement} */ (gl.canvas).clientWidth;
        const origin = camera.toScreen({ x: 0, y: 0 });
        const view = {
            pixels: [width, height], origin: [origin.x * ratio, origin.y * ratio],
            axis: [camera.axis.x, camera.axis.y], scale: [camera.scale * ratio], hasFog: [Number(hasFog)],
        };
        setFrom(from.poses);
        setTo(to.poses);
        setLooks(to.looks);
        setLevel(to);
        gl.viewport(0, 0, width, height);

        gl.disable(gl.BLEND);
        useGround({ ...view, size: [WIDTH, HEIGHT], land: [0], solids: [1], fog: [2] });
        gl.drawArrays(gl.TRIANGLES, 0, 3);

        gl.enable(gl.BLEND);
        useUnits({ ...view, armies, share: [share], radius: [to.radius], hasSelection: [Number(to.selected > 0)] });
        gl.drawArrays(gl.POINTS, 0, to.units);
    };
}

/** Skips an upload of what was uploaded last. @template T @param {(value: T) => void} upload */
function whenNew(upload) {
    /** @type {T} */
    let last;
    return (/** @type {T} */ value) => value !== last && upload(last = value);
}
