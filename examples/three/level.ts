// A yard, and a ramp up to a bridge and a terrace that stand over it. A real game would load the
// navigation mesh that its editor baked: any triangles will do.
import { BufferGeometry, Vector3 } from "three";

export const UPSTAIRS = 9;

/** Two triangles, whose height goes from `westY` to `eastY`. */
function floor(west: number, east: number, north: number, south: number, westY = 0, eastY = westY): Vector3[] {
    const a = new Vector3(west, westY, north), b = new Vector3(west, westY, south);
    const c = new Vector3(east, eastY, south), d = new Vector3(east, eastY, north);
    return [a, b, c, a, c, d];
}

// The yard is in four parts, since nobody can walk under the ramp.
export const yard = new BufferGeometry().setFromPoints([
    ...floor(-55, -14, -40, 36),
    ...floor(-14, 16, -40, 14),
    ...floor(-14, 16, 28, 36),
    ...floor(16, 50, -40, 36),
]);

export const upstairs = new BufferGeometry().setFromPoints([
    ...floor(-14, 16, 14, 28, 0, UPSTAIRS), // the ramp
    ...floor(16, 32, 14, 28, UPSTAIRS), // its landing
    ...floor(19, 32, -8, 14, UPSTAIRS), // the bridge
    ...floor(-6, 44, -36, -8, UPSTAIRS), // the terrace
]);

/** Where each meets the yard. */
export const pillars = [[18, 16], [18, 26], [30, 16], [30, 26], [-4, -10], [-4, -34], [19, -10], [42, -10], [42, -34]]
    .map(([x, z]) => new Vector3(x, 0, z));
