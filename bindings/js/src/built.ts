import type { Call } from "./call.js";
import type { Block } from "./pool.js";

/** Something that the library builds in the module's memory. */
export abstract class Built {
    #block: Block | undefined;
    #address = 0;

    /** @internal */
    readonly call: Call;

    /** @internal */
    constructor(call: Call) {
        this.call = call;
    }

    /** Gives its memory back. After that, using it throws. */
    free(): void {
        this.call.heap.objects.release(this.#block);
    }

    /** @internal */
    get address(): number {
        if (!this.#block || this.#block.isFreed)
            throw new TypeError(`This ${this.constructor.name} has been freed`);
        return this.#address;
    }

    /** @internal The memory that it was built in. */
    get memory(): number {
        return this.address && this.#block!.address;
    }

    /** @internal Ends a call with a build, in the old memory if it fits. A failure changes nothing. */
    buildIn(bytes: number, build: (out: number, memory: number, bytes: number) => number): void {
        const { call } = this, old = this.#block, out = call.zeroed(4);
        const block = old && !old.isFreed && old.bytes >= bytes ? old : call.heap.objects.take(bytes);
        const status = build(out, block.address, block.bytes);
        if (status === 0) this.adopt(block, call.word(out));
        else if (block !== old) call.heap.objects.release(block);
        call.finish(status);
    }

    /** @internal */
    adopt(block: Block, address: number): void {
        if (block !== this.#block) this.call.heap.objects.release(this.#block);
        this.#block = block;
        this.#address = address;
    }
}
