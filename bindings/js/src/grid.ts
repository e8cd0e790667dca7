import { EACH } from "./call.js";
import type { VectorInput } from "./columns.js";
import { GridQueries } from "./generated/methods.js";

/** A neighbour grid, in 2D or 3D. It holds a copy of the positions, so build it again each tick. */
export class Grid extends GridQueries {
    #count = 0;
    #isFlat = false;

    /** How many agents it holds. */
    get count(): number {
        return this.#count;
    }

    /** @internal */
    override get address(): number {
        if (this.#isFlat) this.call.noteFlat("the grid");
        return super.address;
    }

    /**
     * Builds it again, in the same memory if that fits. `cellSize` must be positive and finite, and
     * about the usual range of a query is fastest. An agent that is not finite is never found.
     */
    build(positions: VectorInput, cellSize: number, count?: number): this {
        const { call } = this;
        call.begin("grid", count);
        const at = call.vectorInput(positions, "positions", EACH), agents = call.count;
        call.number(cellSize, "cellSize");
        this.buildIn(call.wasm.swt_grid_bytes(agents) >>> 0, (out, memory, bytes) =>
            call.wasm.swt_grid_build(out, memory, bytes, at, cellSize, agents));
        this.#count = agents;
        this.#isFlat = positions.z === undefined;
        return this;
    }

    /** Gives the indices of its agents, cell by cell. Arrays gathered in this order are faster. */
    order(out: Uint32Array): void {
        const { call } = this;
        call.begin("order", this.#count);
        call.indexOutput(out, "out", EACH);
        const order = call.wasm.swt_grid_order(this.address);
        out.set(call.heap.words.subarray(order >> 2, (order >> 2) + this.#count));
    }
}
