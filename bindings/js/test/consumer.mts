// Compiled against the installed package's types, and run.
import { load, type Hits } from "swarmtick";

const swt = await load();
const guards = swt.vectors(3), near: Hits = swt.hits(3);
guards.x.set([1, 2, 30]);
swt.withinRange(near, guards, { x: 0, y: 0 }, 10);
console.log(`swarmtick ${swt.version} on ${swt.backend}: ${near.count} of 3 guards are near`);
if (!swt.selfTest()) throw new Error("The self-test failed");

const bytes = swt.memoryBytes;
for (let tick = 0; tick < 20; tick++) {
    using grid = swt.grid({ x: 0, y: 0 }, 1, 20_000);
    if (swt.memoryBytes > bytes + 200 * grid.count) throw new Error("`using` did not free the grids");
}

export function mistakes(): void {
    // @ts-expect-error An output cannot be a number.
    swt.length(1, guards);
    // @ts-expect-error A crowd needs a position.
    swt.crowdStep({ velocity: guards, radius: 1, maxSpeed: 1 }, 0.1);
    // @ts-expect-error What is internal is hidden.
    void near.call;
}
