import type { Block } from "./pool.js";
import { Resource } from "./resource.js";

/** Something that the library builds in the module's memory. */
export abstract class Built extends Resource {
    #block: Block | undefined;
    #address = 0;

    free(): void {
        this.#release();
    }

    #release(): void {
        if (!this.#block) return;
        this.call.heap.collector.forget(this.#block);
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
        if (block !== this.#block) {
            const { collector, objects } = this.call.heap;
            this.#release();
            collector.watch(this, objects, block);
        }
        this.#block = block;
        this.#address = address;
    }

    /** @internal What C builds holds no pointers, so a copy of its memory is a copy of it. */
    copyMemoryOf(other: Built): void {
        const { heap } = this.call, { memory } = other, { bytes } = other.#block!, old = this.#block;
        const block = old && !old.isFreed && old.bytes >= bytes ? old : heap.objects.take(bytes - 1);
        heap.bytes.copyWithin(block.address, memory, memory + bytes);
        this.adopt(block, block.address + other.#address - memory);
    }
}
