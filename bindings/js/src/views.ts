// Checks the columns of a call, and writes them as the views that C takes.
// Whatever passes here is safe for C: in bounds, alive, and overlapping only as the headers allow.
import type { ArrayType, Place, TypedArray } from "./arrays.js";
import { Axes } from "./axes.js";
import type * as columns from "./columns.js";
import { stridedLength } from "./columns.js";
import { Frame } from "./frame.js";
import * as abi from "./generated/abi.js";
import { Spans } from "./spans.js";

/** @internal */
export class Views extends Frame {
    /** Takes outputs as inputs and leaves out hits, for a function that only reads a struct that others write. */
    onlyReads = false;
    readonly #spans = new Spans();
    readonly #axes = new Axes();

    override begin(name: string, count?: number, isApart = false): void {
        this.#spans.begin(isApart);
        this.#axes.begin();
        this.onlyReads = false;
        super.begin(name, count);
    }

    override check(status: number, detail = ""): void {
        if (status !== 0) super.check(status, this.#axes.explain(abi.STATUSES[status]) || detail);
    }

    /** The call is on a mesh with this up axis. */
    noteMesh(upAxis: number): void {
        this.#axes.noteMesh(this, upAxis);
    }

    /** The call is on 2D agents that are not among its columns. */
    noteFlat(name: string): void {
        this.#axes.noteFlat(this, name);
    }

    #placeOf(array: unknown, type: ArrayType<TypedArray>, name: string): Place {
        if (!(array instanceof type)) this.refuse(TypeError, name, `must be a ${type.name}`);
        const place = this.heap.placeOf(array);
        if (!place)
            this.refuse(TypeError, name,
                "is not in this module's memory, or is a clone. Allocate it with floats() or the like");
        if (place.allocation.block.isFreed) this.refuse(TypeError, name, "has been freed");
        return place;
    }

    #claim(name: string, type: ArrayType<TypedArray>, start: number, stride: number, count: number,
        writes: boolean): void {
        const other = this.#spans.claim(name, type, start, stride, count, writes && !this.onlyReads);
        if (other) this.refuse(RangeError, name, `overlaps ${other}`);
    }

    packed(array: unknown, type: ArrayType<TypedArray>, name: string, count: number,
        writes: boolean): number {
        const { address, length } = this.#placeOf(array, type, name);
        const needed = this.needed(length, name, count);
        this.#claim(name, type, address, type.BYTES_PER_ELEMENT, needed, writes);
        return address;
    }

    /** Every view in C starts with its data and its stride. */
    #column(value: unknown, type: ArrayType<TypedArray>, name: string, count: number, at: number,
        writes: boolean): number {
        const width = type.BYTES_PER_ELEMENT;
        if (typeof value !== "object" || value === null || !("array" in value)) {
            this.setWord(at, this.packed(value, type, name, count, writes));
            this.setWord(at + 4, width);
            return at;
        }
        const strided = value as columns.Strided<unknown>;
        const place = this.#placeOf(strided.array, type, name);
        const offset = this.whole(strided.offset, "offset", 1 << 27);
        const stride = this.whole(strided.stride, "stride", 1 << 27);
        if (stride === 0) this.refuse(RangeError, name, "has a stride of 0");
        const needed = this.needed(stridedLength(place.length, offset, stride), name, count);
        this.#claim(name, type, place.address + offset * width, stride * width, needed, writes);
        this.setWord(at, place.address + offset * width);
        this.setWord(at + 4, stride * width);
        return at;
    }

    input(value: unknown, name: string, count: number, at = this.zeroed(abi.swt_in.sizeof)): number {
        if (typeof value !== "number") return this.#column(value, Float32Array, name, count, at, false);
        this.setFloat(at + abi.swt_in.value, value);
        return at;
    }

    output(value: unknown, name: string, count: number, at = this.zeroed(abi.swt_out.sizeof)): number {
        return this.#column(value, Float32Array, name, count, at, true);
    }

    bits(value: unknown, name: string, count: number, at = this.zeroed(abi.swt_bits.sizeof)): number {
        if (typeof value !== "number") return this.#column(value, Uint32Array, name, count, at, false);
        this.setWord(at + abi.swt_bits.value, this.bitSet(value, name));
        this.markAsGiven(at);
        return at;
    }

    #expectVector(v: columns.Vector<unknown>, name: string): void {
        if (v?.x === undefined || v.y === undefined)
            this.refuse(TypeError, name, "must have an x and a y");
    }

    vectorInput(v: columns.VectorInput, name: string, count: number,
        at = this.zeroed(abi.swt_vec_in.sizeof)): number {
        this.offsets(v, name, count, at);
        this.#axes.noteVector(this, v, name);
        return at;
    }

    /** Vectors in a frame of their own, whose axes need not agree with the call's. */
    offsets(v: columns.VectorInput, name: string, count: number, at: number): void {
        this.#expectVector(v, name);
        this.input(v.x, name, count, at);
        this.input(v.y, name, count, at + abi.swt_vec_in.y);
        if (v.z !== undefined) this.markAsGiven(this.input(v.z, name, count, at + abi.swt_vec_in.z));
    }

    vectorOutput(v: columns.VectorOutput, name: string, count: number,
        at = this.zeroed(abi.swt_vec_out.sizeof)): number {
        this.#expectVector(v, name);
        this.output(v.x, name, count, at);
        this.output(v.y, name, count, at + abi.swt_vec_out.y);
        if (v.z !== undefined) this.output(v.z, name, count, at + abi.swt_vec_out.z);
        return at;
    }

    quaternionInput(q: columns.QuaternionInput, name: string, count: number): number {
        const at = this.vectorInput(q, name, count, this.zeroed(abi.swt_quat_in.sizeof));
        this.input(q.w, name, count, at + abi.swt_quat_in.w);
        return at;
    }

    quaternionOutput(q: columns.QuaternionOutput, name: string, count: number): number {
        const at = this.vectorOutput(q, name, count, this.zeroed(abi.swt_quat_out.sizeof));
        this.output(q.w, name, count, at + abi.swt_quat_out.w);
        return at;
    }

    #doubleInput(value: unknown, name: string, count: number, at: number): void {
        if (typeof value === "number") this.heap.doubles[(at + abi.swt_double_in.value) >> 3] = value;
        else this.#column(value, Float64Array, name, count, at, false);
        this.markAsGiven(at);
    }

    doubleVectorInput(v: columns.DoubleVectorInput, name: string, count: number): number {
        this.#expectVector(v, name);
        const at = this.zeroed(abi.swt_dvec_in.sizeof);
        this.#doubleInput(v.x, name, count, at);
        this.#doubleInput(v.y, name, count, at + abi.swt_dvec_in.y);
        if (v.z !== undefined) this.#doubleInput(v.z, name, count, at + abi.swt_dvec_in.z);
        this.#axes.noteVector(this, v, name);
        return at;
    }

    doubleVectorOutput(v: columns.DoubleVectorOutput, name: string, count: number): number {
        this.#expectVector(v, name);
        const at = this.zeroed(abi.swt_dvec_out.sizeof);
        this.#column(v.x, Float64Array, name, count, at, true);
        this.#column(v.y, Float64Array, name, count, at + abi.swt_dvec_out.y, true);
        if (v.z !== undefined) this.#column(v.z, Float64Array, name, count, at + abi.swt_dvec_out.z, true);
        return at;
    }

    indices(value: unknown, name: string, count: number): number {
        const at = this.packed(value, Uint32Array, name, count, false), list = value as Uint32Array;
        for (let i = 1; this.#spans.isInPlace && i < this.count; i++)
            if (list[i] <= list[i - 1])
                this.refuse(RangeError, name, "must ascend, to gather in place");
        return at;
    }

    indexOutput(value: unknown, name: string, count: number): number {
        return this.packed(value, Uint32Array, name, count, true);
    }

    packedOutput(value: unknown, name: string, count: number): number {
        return this.packed(value, Float32Array, name, count, true);
    }

    /** A pointer to floats, and the number of elements of that `width`. No output may be it. */
    #table(value: unknown, name: string, width: number): number {
        const { length } = this.#placeOf(value, Float32Array, name);
        const at = this.zeroed(abi.swt_waypoints.sizeof); // no other table is larger
        const wasApart = this.#spans.isApart;
        this.#spans.isApart = true;
        this.setWord(at, this.packed(value, Float32Array, name, length, false));
        this.#spans.isApart = wasApart;
        this.setWord(at + 4, Math.floor(length / width));
        return at;
    }

    limits(value: unknown, name: string): number {
        return this.#table(value, name, 1);
    }

    waypoints(value: columns.Waypoints, name: string): number {
        if (ArrayBuffer.isView(value) || value?.points === undefined) return this.#table(value, name, 2);
        const upAxis = this.whole(value.upAxis ?? 0, "upAxis");
        const at = this.#table(value.points, name, upAxis ? 3 : 2);
        this.setWord(at + abi.swt_waypoints.up_axis, upAxis);
        return at;
    }

    /** The first `count` of an array that C only reads: in place if it is the module's, or else copied. */
    anyArray(array: unknown, type: ArrayType<Uint8Array | Float32Array>, name: string, count: number): number {
        if (!(array instanceof type)) this.refuse(TypeError, name, `must be a ${type.name}`);
        if (this.heap.placeOf(array)) return this.packed(array, type, name, count, false);
        this.needed(array.length, name, count);
        const width = type.BYTES_PER_ELEMENT, at = this.temporary(count * width), { heap } = this;
        const whole = width === 1 ? heap.bytes : heap.floats;
        whole.set(array.length > count ? array.subarray(0, count) : array, at / width);
        return at;
    }
}
