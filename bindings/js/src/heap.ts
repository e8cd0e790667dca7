// Who has which part of the module's memory.
import { type ArrayType, type Place, place, placeOf, type TypedArray } from "./arrays.js";
import { Collector } from "./collector.js";
import { PAGE, reserveMemory } from "./memory.js";
import { type Block, Pool } from "./pool.js";

/** @internal */
export class Heap {
    readonly memory: WebAssembly.Memory;
    readonly maxBytes: number;
    readonly collector: Collector;
    /** For what C trusts, such as grids. No array ever lay here, so a freed one cannot harm it. */
    readonly objects = new Pool(this);
    readonly #arrays = new Pool(this);
    readonly #buffers = new WeakSet<ArrayBufferLike>();

    /** Views of the whole memory, which are replaced when it grows. */
    bytes!: Uint8Array;
    words!: Uint32Array;
    floats!: Float32Array;
    doubles!: Float64Array;

    constructor(maxBytes?: number) {
        ({ memory: this.memory, maxBytes: this.maxBytes } = reserveMemory(maxBytes));
        this.collector = new Collector(this.maxBytes);
        this.#view();
    }

    get end(): number {
        return this.bytes.length;
    }

    grow(bytes: number): void {
        try {
            this.memory.grow(Math.ceil(bytes / PAGE));
        } catch (cause) {
            const cure = this.end + bytes > this.maxBytes ? `maxBytes is ${this.maxBytes}` : "The device refused";
            throw new RangeError(`There is no room for ${bytes} bytes beyond ${this.end}. ${cure}`, { cause });
        }
        this.#view();
    }

    #view(): void {
        const { buffer } = this.memory;
        this.#buffers.add(buffer);
        this.bytes = new Uint8Array(buffer);
        this.words = new Uint32Array(buffer);
        this.floats = new Float32Array(buffer);
        this.doubles = new Float64Array(buffer);
    }

    allocate<T extends TypedArray>(type: ArrayType<T>, length: number): T {
        if (typeof length !== "number") throw new TypeError("A length must be a number");
        if (!Number.isSafeInteger(length) || length < 0)
            throw new RangeError(`A length must be a whole number, not ${length}`);
        const block = this.#arrays.take(length * type.BYTES_PER_ELEMENT), { buffer } = this.bytes;
        const allocation = { heap: this, block, buffer }, array = new type(buffer, block.address, length);
        this.collector.watch(allocation, this.#arrays, block);
        array.fill(0);
        return place(array, allocation);
    }

    release(array: TypedArray): void {
        const { block } = placeOf(array)!.allocation;
        this.collector.forget(block);
        this.#arrays.release(block);
    }

    /** Undefined for an array from elsewhere. */
    placeOf(array: TypedArray): Place | undefined {
        const known = placeOf(array);
        if (known) return known.allocation.heap === this ? known : undefined;
        const { buffer, byteOffset: address, byteLength: bytes } = array;
        if (!this.#buffers.has(buffer)) return undefined;
        const block: Block = this.#arrays.holding(address, bytes) ?? { address, bytes, isFreed: true };
        this.collector.forget(block);
        return placeOf(place(array, { heap: this, block, buffer }));
    }
}
