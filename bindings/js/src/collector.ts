// Frees the blocks of owners that have been garbage collected.
//
// An engine sees only the small owner, and not the block, so a game that makes little other garbage
// could fill the memory before the next full collection. JavaScript has no call to tell it of such
// memory. But it does count ArrayBuffers, so a large one is kept as ballast for each share of the
// memory that is taken, until that collection. Nothing writes to it, so it takes no pages.
import { MIB } from "./memory.js";
import type { Block, Pool } from "./pool.js";

const BALLAST_BYTES = 32 * MIB;
/** Engines collect after about three of them. */
const MOST_BALLASTS_AT_ONCE = 4;

export class Collector {
    readonly #owners = new FinalizationRegistry<{ pool: Pool; block: Block }>(
        ({ pool, block }) => pool.release(block));
    readonly #ballasts = new FinalizationRegistry<ArrayBuffer>(() => {});
    readonly #share: number;
    /** Bytes that were taken and not given back by hand, for which there is no ballast yet. */
    #unseen = 0;

    constructor(maxBytes: number) {
        this.#share = Math.min(maxBytes / 16, 16 * MIB);
    }

    watch(owner: object, pool: Pool, block: Block): void {
        this.#owners.register(owner, { pool, block }, block);
        const shares = Math.min(Math.floor(this.#unseen / this.#share), MOST_BALLASTS_AT_ONCE);
        // The newest block does not count yet, since it may be about to be freed.
        this.#unseen = (this.#unseen % this.#share) + block.bytes;
        try {
            for (let i = 0; i < shares; i++) this.#ballasts.register({}, new ArrayBuffer(BALLAST_BYTES));
        } catch {
            // An engine that has no room for ballast will collect soon enough without it.
        }
    }

    /** The block is then only freed by hand. */
    forget(block: Block): void {
        if (this.#owners.unregister(block)) this.#unseen = Math.max(0, this.#unseen - block.bytes);
    }
}
