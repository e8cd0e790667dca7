import * as abi from "./generated/abi.js";
import { NONE, UP_Y } from "./generated/constants.js";
import { MeshQueries } from "./generated/methods.js";
import { type Polygons, writePolygons } from "./polygons.js";

/**
 * A navigation mesh, with its ramps, bridges and floors above floors. Points are its own: 3D, or 2D
 * for a flat mesh. Lengths are on the ground plane.
 *
 * Any output of a query may be null. `faces` has a hint for each point, which may start as anything.
 * Keep it from tick to tick, and most points need no search.
 */
export class Mesh extends MeshQueries {
    #upAxis = 0;

    /** Such as `UP_Y`, or 0 for a flat mesh. */
    get upAxis(): number {
        return this.#upAxis;
    }

    /** Builds it again, as with other obstacles. A nav on it then needs an `update`. */
    build(polygons: Polygons): this {
        const { call } = this, { objects } = call.heap;
        call.begin("mesh");
        const at = writePolygons(call, polygons), out = call.zeroed(4), faultyAt = call.zeroed(4);
        call.setWord(at + abi.swt_polygons.faulty_polygon, faultyAt);
        call.setWord(faultyAt, NONE);
        // Never in the old memory, which a build that fails would spoil. Long obstacles can need more.
        let status;
        for (let bytes = call.wasm.swt_mesh_bytes(at) >>> 0; status === undefined; bytes *= 2) {
            const block = objects.take(bytes);
            status = call.wasm.swt_mesh_build(out, block.address, block.bytes, at);
            if (status === 0) this.adopt(block, call.word(out));
            else objects.release(block);
            if (abi.STATUSES[status] === "MEMORY" && bytes > 0) status = undefined;
        }
        const faulty = call.word(faultyAt);
        call.check(status, faulty === NONE ? "" : ` (polygon ${faulty})`);
        call.finish(0);
        this.#upAxis = polygons.dimensions === 2 ? 0 : polygons.upAxis || UP_Y;
        return this;
    }

    /**
     * Gives new layers to the polygons, obstacles and links of each door: `{ 1: 0, 2: ANY_LAYER }`
     * opens door 1 and shuts door 2. It takes time in proportion to the whole mesh, so set a tick's
     * doors in one call. A nav or a terrain on it then needs an `update`.
     */
    setDoors(layersOfDoors: Readonly<Record<number, number>>): void {
        const { call } = this;
        call.begin("setDoors");
        call.expectObject(layersOfDoors, "the doors");
        const entries = layersOfDoors instanceof Map ? [...layersOfDoors] : Object.entries(layersOfDoors);
        const doors = Uint32Array.from(entries, ([door]) => call.whole(Number(door), "a door"));
        const layers = Uint32Array.from(entries, ([, bits]) => call.bitSet(bits, "layers"));
        call.finish(call.wasm.swt_mesh_set_doors(this.memory, call.copyOf(doors), call.copyOf(layers), doors.length));
    }
}
