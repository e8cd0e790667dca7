import type { Call } from "./call.js";
import type { ArrayType, Heap, TypedArray } from "./heap.js";

/** @internal An array that is replaced by a longer one when need be. */
export class Growing<T extends TypedArray> {
    array: T;

    constructor(readonly heap: Heap, readonly type: ArrayType<T>) {
        this.array = heap.allocate(type, 0);
    }

    /** Whether it had to grow, which loses its contents. */
    reserve(length: number): boolean {
        if (length <= this.array.length) return false;
        const longer = this.heap.allocate(this.type, Math.max(length, 2 * this.array.length));
        this.heap.release(this.array);
        this.array = longer;
        return true;
    }
}

/** What a call fills in. Its arrays show the last call, so ask for them again after the next. */
export abstract class Results {
    #isFreed = false;
    /** @internal */
    protected readonly parts: { array: TypedArray }[] = [];

    /** @internal */
    readonly call: Call;

    /** @internal */
    constructor(call: Call) {
        this.call = call;
    }

    /** Gives its memory back. After that, using it throws. */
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
    protected view<T extends TypedArray>(part: Growing<T>, from: number, length: number): T {
        this.expectAlive();
        return part.array.subarray(from, from + length) as T;
    }
}

/** @internal */
export function expectIndex(i: number, length: number): void {
    if (!Number.isInteger(i) || i < 0 || i >= length)
        throw new RangeError(`${i} is not an index below ${length}`);
}
