import assert from "node:assert/strict";
import { load, SwarmtickError } from "../../dist/index.js";

export const swt = await load();
export const ORIGIN = { x: 0, y: 0 };
export const floats = (...values) => Object.assign(swt.floats(values.length), values);
export const uints = (...values) => Object.assign(swt.uints(values.length), values);
export const same = (array, values) => assert.deepEqual([...array], values);
export const refuses = (call, type, message) => assert.throws(call, { name: type.name, message });
export const fails = (call, code) => assert.throws(call, (error) => error instanceof SwarmtickError && error.code === code);
/** 8 by 8, with a wall up the middle that is open at the top. */
export const dividedMap = () => ({ tiles: new Uint8Array(64).map((_, i) => i % 8 === 4 && i < 56), width: 8, height: 8 });

/** Whole numbers below `limit`, from a seed. */
export const dice = (seed) => (limit) => Math.floor((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32 * limit);
export const SEEDS = Number(process.env.SWT_SEEDS ?? 3);

export function armyOf(count, dimensions = 2) {
    return {
        position: swt.vectors(count, dimensions), velocity: swt.vectors(count, dimensions),
        radius: 0.3, maxSpeed: 4, agents: swt.agents(count), arrived: swt.hits(count),
    };
}

export function march(nav, army, seconds, count) {
    for (let tick = 0; tick < 16 * seconds; tick++) nav.step(army, 1 / 16, count);
}
