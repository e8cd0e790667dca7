import { WallQueries } from "./generated/methods.js";
import { type Shapes, writeShapes } from "./level.js";

/** Walls that stop rays and agents. */
export class Walls extends WallQueries {
    /** Builds them again, in the same memory if that fits. */
    build(shapes: Shapes): this {
        const { call } = this;
        call.begin("walls");
        const at = writeShapes(call, shapes);
        this.buildIn(call.wasm.swt_walls_bytes(at) >>> 0, (out, memory, bytes) =>
            call.wasm.swt_walls_build(out, memory, bytes, at));
        return this;
    }
}
