// Growing an ordinary WebAssembly memory detaches every typed array on it. Growing a shared one
// detaches none: an old array goes on showing the same bytes. So the memory is shared, though only
// one thread sees it. Cross-origin isolation is needed to post such a memory, but not to make one.

const PAGE = 65536;
const ALIGNMENT = 16;
/** The stack and the data, as build.sh links them. */
const MODULE_BYTES = 2 * 1024 * 1024;
/** Below this, every address is a positive 32-bit integer. */
const MOST_BYTES = 2 ** 31;

export interface Block {
    address: number;
    bytes: number;
    isFreed: boolean;
}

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

/** The number of `blocks`, which ascend, that start at or below `address`. */
function countUpTo(blocks: Block[], address: number): number {
    let low = 0, high = blocks.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (blocks[middle].address <= address) low = middle + 1;
        else high = middle;
    }
    return low;
}

/** A first-fit allocator over the pages that it has added to the memory. */
export class Pool {
    readonly #memory: WebAssembly.Memory;
    readonly #used: Block[] = [];
    readonly #gaps: Block[] = [];

    constructor(memory: WebAssembly.Memory) {
        this.#memory = memory;
    }

    take(wanted: number): Block {
        // Never a perfect fit, so that an empty subarray at the end still lies in its own block.
        const bytes = (Math.floor(wanted / ALIGNMENT) + 1) * ALIGNMENT;
        const gap = this.#gaps.find((gap) => gap.bytes >= bytes) ?? this.#grow(bytes);
        const block = { address: gap.address, bytes, isFreed: false };
        gap.address += bytes;
        gap.bytes -= bytes;
        if (gap.bytes === 0) this.#gaps.splice(this.#gaps.indexOf(gap), 1);
        this.#used.splice(countUpTo(this.#used, block.address), 0, block);
        return block;
    }

    release(block: Block | undefined): void {
        if (!block || block.isFreed) return;
        block.isFreed = true;
        this.#used.splice(countUpTo(this.#used, block.address) - 1, 1);
        this.#addGap({ ...block });
    }

    /** The block in use that holds all these bytes. */
    holding(address: number, bytes: number): Block | undefined {
        const block: Block | undefined = this.#used[countUpTo(this.#used, address) - 1];
        return block && address + bytes < block.address + block.bytes ? block : undefined;
    }

    #grow(bytes: number): Block {
        const last = this.#gaps.at(-1);
        const isAtEnd = last && last.address + last.bytes === this.#memory.buffer.byteLength;
        const pages = Math.ceil((bytes - (isAtEnd ? last.bytes : 0)) / PAGE);
        let address;
        try {
            address = this.#memory.grow(pages) * PAGE;
        } catch (cause) {
            throw new RangeError(`There is no room for ${bytes} bytes. See maxBytes`, { cause });
        }
        return this.#addGap({ address, bytes: pages * PAGE, isFreed: true });
    }

    #addGap(gap: Block): Block {
        const at = countUpTo(this.#gaps, gap.address);
        const before = this.#gaps[at - 1], after = this.#gaps[at];
        if (after && gap.address + gap.bytes === after.address) {
            gap.bytes += after.bytes;
            this.#gaps.splice(at, 1);
        }
        if (before && before.address + before.bytes === gap.address) {
            before.bytes += gap.bytes;
            return before;
        }
        this.#gaps.splice(at, 0, gap);
        return gap;
    }
}

export class Heap {
    readonly memory: WebAssembly.Memory;
    /** For what C trusts, such as grids. No array ever lay here, so a freed one cannot harm it. */
    readonly objects: Pool;
    readonly #arrays: Pool;
    readonly #buffers = new WeakSet<ArrayBufferLike>();
    readonly #places = new WeakMap<object, Place>();

    constructor(maxBytes: number) {
        if (!(maxBytes >= 2 * MODULE_BYTES && maxBytes <= MOST_BYTES))
            throw new RangeError(`maxBytes must be from 4 MiB to 2 GiB, not ${maxBytes}`);
        const maximum = Math.floor(maxBytes / PAGE);
        this.memory = new WebAssembly.Memory({ initial: MODULE_BYTES / PAGE, maximum, shared: true });
        this.objects = new Pool(this.memory);
        this.#arrays = new Pool(this.memory);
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
