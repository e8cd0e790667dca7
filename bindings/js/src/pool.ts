// A first-fit allocator over ranges of the module's memory. Its gaps ascend, and no two touch.

const ALIGNMENT = 16;

export interface Block {
    address: number;
    bytes: number;
    isFreed: boolean;
}

export interface Pages {
    /** The address just past the memory. */
    readonly end: number;
    /** Adds at least these bytes at the end, or throws. */
    grow(bytes: number): void;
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

export class Pool {
    readonly #pages: Pages;
    readonly #used: Block[] = [];
    readonly #gaps: Block[] = [];

    constructor(pages: Pages) {
        this.#pages = pages;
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
        const last = this.#gaps.at(-1), address = this.#pages.end;
        this.#pages.grow(bytes - (last && last.address + last.bytes === address ? last.bytes : 0));
        return this.#addGap({ address, bytes: this.#pages.end - address, isFreed: true });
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
