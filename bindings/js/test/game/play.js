import { load } from "swarmtick";

/** @param {import("swarmtick").LoadOptions} [options] */
export async function play(options) {
    const swt = await load(options), guards = swt.vectors(3), near = swt.hits(3);
    guards.x.set([1, 2, 30]);
    swt.withinRange(near, guards, { x: 0, y: 0 }, 10);
    return `${near.count} near on ${swt.backend}`;
}
