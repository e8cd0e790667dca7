import type { ArrayType, TypedArray } from "./arrays.js";
import type { Heap } from "./heap.js";
import { Resource } from "./resource.js";

/** @internal An array that is replaced by a longer one when need be. */
export class Growing<T extends TypedArray> {
    array: T;
    /** The game may still hold a view of it, so only collection may free it when it is outgrown. */
    isShown = false;
    #start: T | undefined;

    constructor(readonly heap: Heap, readonly type: ArrayType<T>) {
        this.array = heap.allocate(type, 0);
    }

    /** Whether it had to grow, which loses its contents. */
    reserve(length: number): boolean {
        if (length <= this.array.length) return false;
        const longer = this.heap.allocate(this.type, Math.max(length, 2 * this.array.length));
        if (!this.isShown) this.heap.release(this.array);
        this.array = longer;
        this.isShown = false;
        this.#start = undefined;
        return true;
    }

    /** A view of its first elements, which is the same one while their number is. */
    start(length: number): T {
        this.isShown = true;
        return this.#start?.length === length ? this.#start : (this.#start = this.array.subarray(0, length) as T);
    }
}

/** What a call fills in. The next call may write over its arrays, so ask for them again after it. */
export abstract class Results extends Resource {
    #isFreed = false;
    /** @internal */
    protected readonly parts: { array: TypedArray }[] = [];

    free(): void {
        this.#isFreed = true;
        for (const { array } of this.parts) this.call.heap.release(array);
    }

    /** @internal */
    expectAlive(): void {
        if (this.#isFreed) throw new TypeError(`These ${this.constructor.name} have been freed`);
    }

    /** @internal Takes in the struct that C filled, and says whether that needed more room. */
    abstract collect(at: number): boolean;

    /** @internal */
    protected part<T extends TypedArray>(type: ArrayType<T>): Growing<T> {
        const part = new Growing(this.call.heap, type);
        this.parts.push(part);
        return part;
    }

    /** @internal */
    protected view<T extends TypedArray>(part: Growing<T>, length: number): T {
        this.expectAlive();
        return part.start(length);
    }
}

/** @internal */
export function expectIndex(i: number, length: number): void {
    if (!Number.isInteger(i) || i < 0 || i >= length)
        throw new RangeError(`${i} is not an index below ${length}`);
}
