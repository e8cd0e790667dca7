// Typed arrays that know where in the module's memory they lie, and keep that memory alive.
//
// Every view of an allocation holds it, and its block is collected with the last of them. So an
// array's `subarray` is wrapped, to pass the allocation on. A view that is made from its `buffer`
// cannot be seen, so to read that takes the block from the collector, and only `free` frees it.
import type { Heap } from "./heap.js";
import type { Block } from "./pool.js";

export type TypedArray = Float32Array | Float64Array | Uint32Array | Uint8Array;

export interface ArrayType<T extends TypedArray> {
    new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
    readonly BYTES_PER_ELEMENT: number;
    readonly name: string;
}

/** @internal */
export interface Allocation {
    readonly heap: Heap;
    readonly block: Block;
    readonly buffer: ArrayBufferLike;
}

/** @internal */
export interface Place {
    readonly allocation: Allocation;
    readonly address: number;
    readonly length: number;
}

/** Its constructor gives back its argument, so a subclass adds its private fields to that. */
class Given {
    constructor(object: object) {
        return object;
    }
}

/** A private field is as hidden as an entry in a WeakMap, and several times as fast. */
class Placed extends Given {
    readonly #place: Place;

    constructor(array: TypedArray, place: Place) {
        super(array);
        this.#place = place;
    }

    static placeOf(array: object): Place | undefined {
        return #place in array ? array.#place : undefined;
    }
}

/** @internal Undefined for an array that was never placed. */
export const { placeOf } = Placed;

const { subarray } = Uint8Array.prototype;
const SUBARRAY = {
    value(this: Uint8Array, begin?: number, end?: number): TypedArray {
        return place(subarray.call(this, begin, end), placeOf(this)!.allocation);
    },
};
const BUFFER = {
    get(this: TypedArray): ArrayBufferLike {
        const { heap, block, buffer } = placeOf(this)!.allocation;
        heap.collector.forget(block);
        return buffer;
    },
};

/** @internal Makes a view one of the allocation's. Its prototype stays, since libraries test that. */
export function place<T extends TypedArray>(array: T, allocation: Allocation): T {
    new Placed(array, { allocation, address: array.byteOffset, length: array.length });
    return Object.defineProperty(Object.defineProperty(array, "subarray", SUBARRAY), "buffer", BUFFER);
}

class Indices extends Uint32Array<ArrayBufferLike> {}
Object.defineProperties(Indices.prototype, { subarray: SUBARRAY, buffer: BUFFER,
    constructor: { value: Uint32Array } });

/** @internal As `subarray`, but in a tenth of the time, for views that a loop takes for each agent. */
export function quickSubarray(array: Uint32Array, begin: number, length: number): Uint32Array {
    const { allocation, address: first } = placeOf(array)!, address = first + 4 * begin;
    const view = new Indices(allocation.buffer, address, length);
    new Placed(view, { allocation, address, length });
    return view;
}

/**
 * @internal A plain object that `structuredClone` refuses, as it does any iterator. Where it takes
 * shared memory at all, its clone of an array is no copy, but a second view of the same bytes.
 */
export function uncloneable<T extends object>(members: T): T {
    return Object.assign(Object.setPrototypeOf([].values(), Object.prototype), members);
}
