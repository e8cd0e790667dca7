import type { Call } from "./call.js";
import * as abi from "./generated/abi.js";
import { expectIndex, Results } from "./results.js";

/** The agents that pass a test. It also serves as a mask, such as `among`. */
export class Hits extends Results implements Iterable<number> {
    readonly #mask = this.part(Uint32Array);
    readonly #indices = this.part(Uint32Array);
    #count = 0;
    #tested = 0;
    #pendingTested = 0;
    /** Calls fill only the mask, since many hits are never listed. */
    #isListed = true;
    /** The most agents that it takes. */
    readonly capacity: number;

    /** @internal */
    constructor(call: Call, capacity: number) {
        super(call);
        this.capacity = capacity;
        this.#indices.reserve(capacity);
        this.#mask.reserve(2 * Math.ceil(capacity / 64));
    }

    /** How many passed. */
    get count(): number {
        return this.#count;
    }

    /** Those that passed, in ascending order. */
    get indices(): Uint32Array {
        if (!this.#isListed) this.#list();
        return this.view(this.#indices, this.#count);
    }

    has(agent: number): boolean {
        this.expectAlive();
        expectIndex(agent, this.capacity);
        return (this.#mask.array[agent >>> 5] >>> (agent & 31) & 1) === 1;
    }

    /** Makes it hold just these agents, which may come in any order. `NONE` is skipped. */
    set(agents: ArrayLike<number>): void {
        const { call } = this;
        call.begin("set", this.capacity);
        const list = Uint32Array.from(agents, (agent) => call.whole(agent, "an agent"));
        const at = call.hits(this, "hits", this.capacity), mask = call.word(at + abi.swt_hits.mask);
        call.check(call.wasm.swt_indices_to_mask(mask, this.capacity, call.copyOf(list), list.length));
        call.finish(call.wasm.swt_mask_to_indices(at, mask, this.capacity));
    }

    #list(): void {
        const { call } = this, layout = abi.swt_hits, tested = this.#tested;
        call.begin("indices");
        const at = call.zeroed(layout.sizeof), mask = this.maskAddress("hits", tested, false);
        call.setWord(at + layout.indices, call.indexOutput(this.#indices.array, "hits", tested));
        call.setWord(at + layout.capacity, tested);
        call.finish(call.wasm.swt_mask_to_indices(at, mask, tested));
        this.#isListed = true;
    }

    [Symbol.iterator](): IterableIterator<number> {
        return this.indices.values();
    }

    /** @internal */
    maskAddress(name: string, count: number, writes: boolean): number {
        return this.call.packed(this.#mask.array, Uint32Array, name, 2 * Math.ceil(count / 64), writes);
    }

    /** @internal */
    write(at: number, name: string, count: number): void {
        const { call } = this;
        call.setWord(at + abi.swt_hits.mask, this.maskAddress(name, count, true));
        this.#pendingTested = count;
        call.setWord(at + abi.swt_hits.count, this.#count);
    }

    /** @internal */
    collect(at: number): boolean {
        const tested = this.#pendingTested;
        // C leaves alone the words past its count, which a longer call may have set.
        if (tested < this.#tested) this.#mask.array.fill(0, 2 * Math.ceil(tested / 64));
        this.#tested = tested;
        this.#isListed = false;
        this.#count = this.call.word(at + abi.swt_hits.count);
        return false;
    }
}
