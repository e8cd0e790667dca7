import { MAX_COUNT } from "./generated/constants.js";

/** One field of interleaved records: element i is `array[offset + i * stride]`. */
export interface Strided<A> {
    readonly array: A;
    readonly offset: number;
    readonly stride: number;
}

/** A value for each agent, in an array that the module allocated or a subarray of one. */
export type Column<A> = A | Strided<A>;

/** Without `z` it is 2D. */
export interface Vector<T> {
    readonly x: T;
    readonly y: T;
    readonly z?: T;
}

export interface Quaternion<T> extends Required<Vector<T>> {
    readonly w: T;
}

export type Output = Column<Float32Array>;
/** A value for each agent, or one number for all. */
export type Input = Output | number;
/** Teams, layers or seeds, for each agent or for all. As `ids`, a number is the first of a run. */
export type Bits = Column<Uint32Array> | number;
export type VectorOutput = Vector<Output>;
export type VectorInput = Vector<Input>;
export type QuaternionOutput = Quaternion<Output>;
export type QuaternionInput = Quaternion<Input>;
export type DoubleVectorOutput = Vector<Column<Float64Array>>;
export type DoubleVectorInput = Vector<Column<Float64Array> | number>;
/** Points as x, y, x, y... With an `upAxis` each has a z too. `Paths` will do. */
export type Waypoints = Float32Array | { readonly points: Float32Array; readonly upAxis?: number };

/** Views records of `stride` floats as vectors, whose x is at `offset` and whose y comes next. */
export function interleaved<A extends Float32Array | Float64Array>(array: A,
    layout: { dimensions: 3; offset?: number; stride?: number }): Required<Vector<Strided<A>>>;
export function interleaved<A extends Float32Array | Float64Array>(array: A,
    layout?: { dimensions?: 2 | 3; offset?: number; stride?: number }): Vector<Strided<A>>;
export function interleaved<A extends Float32Array | Float64Array>(
    array: A,
    { dimensions = 2, offset = 0, stride = dimensions }:
        { dimensions?: 2 | 3; offset?: number; stride?: number } = {},
): Vector<Strided<A>> {
    const axis = (i: number) => ({ array, offset: offset + i, stride });
    return dimensions === 3 ? { x: axis(0), y: axis(1), z: axis(2) } : { x: axis(0), y: axis(1) };
}

/** @internal */
export function stridedLength(arrayLength: number, offset: number, stride: number): number {
    return Math.max(0, Math.ceil((arrayLength - offset) / stride));
}

/** @internal A number has any length. What is no column has none, and Call then refuses it. */
export function lengthOf(value: Input | Bits | VectorInput): number {
    if (typeof value === "number") return MAX_COUNT;
    if (typeof value !== "object" || value === null) return 0;
    if (ArrayBuffer.isView(value)) return value.length ?? 0;
    if ("array" in value)
        return stridedLength(value.array?.length, value.offset, value.stride) || 0;
    return Math.min(lengthOf(value.x), lengthOf(value.y), lengthOf(value.z ?? 0));
}

/** @internal The length of the first vector that has an array, or 1 if they are all single points. */
export function countOf(first: VectorInput | null | undefined, second?: VectorInput | null): number {
    const length = lengthOf(first ?? 0);
    return length !== MAX_COUNT ? length : second ? countOf(second) : 1;
}
