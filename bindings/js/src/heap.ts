// Growing an ordinary WebAssembly memory detaches every typed array on it. Growing a shared one
// detaches none: an old array goes on showing the same bytes. So the memory is shared, though only
// one thread sees it. Cross-origin isolation is needed to post such a memory, but not to make one.
import { type Block, Pool } from "./pool.js";

const PAGE = 65536;
/** The stack and the data, as build.sh links them. */
const MODULE_BYTES = 2 * 1024 * 1024;
/** Below this, every address is a positive 32-bit integer. */
const MOST_BYTES = 2 ** 31;

export type TypedArray = Float32Array | Float64Array | Uint32Array | Uint8Array;

export interface ArrayType<T extends TypedArray> {
    new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
    readonly BYTES_PER_ELEMENT: number;
    readonly name: string;
}

/** Where an array lies. */
export interface Place {
    block: Block;
    address: number;
    length: number;
}

export class Heap {
    readonly memory: WebAssembly.Memory;
    /** For what C trusts, such as grids. No array ever lay here, so a freed one cannot harm it. */
    readonly objects: Pool;
    /** Views of the whole memory, which are replaced when it grows. */
    bytes!: Uint8Array;
    words!: Uint32Array;
    floats!: Float32Array;
    doubles!: Float64Array;
    readonly #arrays: Pool;
    readonly #buffers = new WeakSet<ArrayBufferLike>();
    readonly #places = new WeakMap<object, Place>();

    constructor(maxBytes = 2 ** 30) {
        if (!(maxBytes >= 2 * MODULE_BYTES && maxBytes <= MOST_BYTES))
            throw new RangeError(`maxBytes must be from 4 MiB to 2 GiB, not ${maxBytes}`);
        const maximum = Math.floor(maxBytes / PAGE);
        this.memory = new WebAssembly.Memory({ initial: MODULE_BYTES / PAGE, maximum, shared: true });
        this.objects = new Pool(this);
        this.#arrays = new Pool(this);
        this.#view();
    }

    get end(): number {
        return this.bytes.length;
    }

    grow(bytes: number): void {
        try {
            this.memory.grow(Math.ceil(bytes / PAGE));
        } catch (cause) {
            throw new RangeError(`There is no room for ${bytes} bytes. See maxBytes`, { cause });
        }
        this.#view();
    }

    #view(): void {
        const { buffer } = this.memory;
        this.bytes = new Uint8Array(buffer);
        this.words = new Uint32Array(buffer);
        this.floats = new Float32Array(buffer);
        this.doubles = new Float64Array(buffer);
    }

    allocate<T extends TypedArray>(type: ArrayType<T>, length: number): T {
        if (typeof length !== "number") throw new TypeError("A length must be a number");
        if (!Number.isSafeInteger(length) || length < 0)
            throw new RangeError(`A length must be a whole number, not ${length}`);
        const block = this.#arrays.take(length * type.BYTES_PER_ELEMENT);
        const array = new type(this.memory.buffer, block.address, length);
        array.fill(0);
        this.#buffers.add(array.buffer);
        this.#places.set(array, { block, address: block.address, length });
        return array;
    }

    release(array: TypedArray): void {
        this.#arrays.release(this.#places.get(array)?.block);
    }

    /** Undefined for an array from elsewhere. */
    placeOf(array: TypedArray): Place | undefined {
        let place = this.#places.get(array);
        if (!place && this.#buffers.has(array.buffer)) {
            const { byteOffset: address, byteLength: bytes, length } = array;
            const block = this.#arrays.holding(address, bytes) ?? { address, bytes, isFreed: true };
            place = { block, address, length };
            this.#places.set(array, place);
        }
        return place;
    }
}
