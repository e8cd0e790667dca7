import type { Call } from "./call.js";
import * as abi from "./generated/abi.js";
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

function expectIndex(i: number, length: number): void {
    if (!Number.isInteger(i) || i < 0 || i >= length)
        throw new RangeError(`${i} is not an index below ${length}`);
}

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
        return this.view(this.#indices, 0, this.#count);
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

/** Runs of one packed array, which grows to fit them all. */
export abstract class Runs extends Results {
    /** @internal */
    protected readonly startsPart = this.part(Uint32Array);
    /** @internal */
    protected readonly lengthsPart = this.part(Uint32Array);
    #length = 0;
    #pendingLength = 0;
    /** @internal */
    protected total = 0;

    /** How many there are. */
    get length(): number {
        return this.#length;
    }

    /** Where each starts. */
    get starts(): Uint32Array {
        return this.view(this.startsPart, 0, this.#length);
    }

    /** How long each is. */
    get lengths(): Uint32Array {
        return this.view(this.lengthsPart, 0, this.#length);
    }

    /** @internal */
    protected run<T extends TypedArray>(part: Growing<T>, i: number, width: number): T {
        expectIndex(i, this.#length);
        return this.view(part, width * this.startsPart.array[i], width * this.lengthsPart.array[i]);
    }

    /** @internal Makes room for `length` elements, and tells C where they are. */
    protected lend<T extends TypedArray>(at: number, part: Growing<T>, length: number): void {
        if (part.reserve(length)) this.#length = this.total = 0;
        this.call.setWord(at, this.call.packed(part.array, part.type, "the results", length, true));
    }

    /** @internal */
    protected lendRuns(at: number, layout: { starts: number; lengths: number }, count: number): void {
        this.#pendingLength = count;
        this.lend(at + layout.starts, this.startsPart, count);
        this.lend(at + layout.lengths, this.lengthsPart, count);
    }

    /** @internal */
    protected collectRuns(part: Growing<TypedArray>, total: number, width: number): boolean {
        this.#length = this.total = 0;
        if (part.reserve(width * total)) return true;
        this.#length = this.#pendingLength;
        this.total = total;
        return false;
    }
}

/** A list of agents for each observer or area. */
export class Lists extends Runs {
    readonly #indices = this.part(Uint32Array);

    /** All the lists, packed. */
    get indices(): Uint32Array {
        return this.view(this.#indices, 0, this.total);
    }

    /** List i, in cell order. */
    of(i: number): Uint32Array {
        return this.run(this.#indices, i, 1);
    }

    /** @internal */
    write(at: number, count: number): void {
        const capacity = this.#indices.array.length;
        this.lendRuns(at, abi.swt_lists, count);
        this.lend(at + abi.swt_lists.indices, this.#indices, capacity);
        this.call.setWord(at + abi.swt_lists.capacity, capacity);
    }

    /** @internal */
    collect(at: number): boolean {
        return this.collectRuns(this.#indices, this.call.word(at + abi.swt_lists.count), 1);
    }
}

/** Lists of waypoints, each of which leaves out its start. `followPath` takes its arrays. */
export class Paths extends Runs {
    readonly #points = this.part(Float32Array);
    readonly #costs = this.part(Float32Array);
    readonly #outcomes = this.part(Uint8Array);

    /** All the points, as x, y, x, y... `starts` and `lengths` count in points. */
    get points(): Float32Array {
        return this.view(this.#points, 0, 2 * this.total);
    }

    /** Each path's distance times the cost of the ground, or `FAR` with no path. */
    get costs(): Float32Array {
        return this.view(this.#costs, 0, this.length);
    }

    /** For each path, `PATH_NONE`, `PATH_REACHED` or `PATH_NEAREST`. */
    get outcomes(): Uint8Array {
        return this.view(this.#outcomes, 0, this.length);
    }

    /** Path i, as x, y, x, y... */
    of(i: number): Float32Array {
        return this.run(this.#points, i, 2);
    }

    /** @internal */
    write(at: number, count: number): void {
        // A search that has to be repeated is dear, so start with room for a few bends each.
        const floats = Math.max(this.#points.array.length, 16 * count);
        this.lendRuns(at, abi.swt_paths, count);
        this.lend(at + abi.swt_paths.points, this.#points, floats);
        this.lend(at + abi.swt_paths.costs, this.#costs, count);
        this.lend(at + abi.swt_paths.outcomes, this.#outcomes, count);
        this.call.setWord(at + abi.swt_paths.capacity, this.#points.array.length / 2);
    }

    /** @internal */
    collect(at: number): boolean {
        return this.collectRuns(this.#points, this.call.word(at + abi.swt_paths.count), 2);
    }
}

/** Pairs of agents. It grows to fit them all. */
export class Pairs extends Results implements Iterable<[number, number]> {
    readonly #indices = this.part(Uint32Array);
    #count = 0;

    /** How many pairs there are. */
    get count(): number {
        return this.#count;
    }

    /** All the pairs, as a, b, a, b... */
    get indices(): Uint32Array {
        return this.view(this.#indices, 0, 2 * this.#count);
    }

    *[Symbol.iterator](): IterableIterator<[number, number]> {
        const { indices } = this;
        for (let i = 0; i < indices.length; i += 2) yield [indices[i], indices[i + 1]];
    }

    /** @internal */
    write(at: number, name: string): void {
        const { call } = this, { array } = this.#indices;
        call.setWord(at + abi.swt_pairs.pairs, call.packed(array, Uint32Array, name, array.length, true));
        call.setWord(at + abi.swt_pairs.capacity, array.length / 2);
    }

    /** @internal */
    collect(at: number): boolean {
        const count = this.call.word(at + abi.swt_pairs.count);
        this.#count = 0;
        if (this.#indices.reserve(2 * count)) return true;
        this.#count = count;
        return false;
    }
}
