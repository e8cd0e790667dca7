// Results whose size only the call can tell. They grow to fit, and the call is then made again.
import { quickSubarray, type TypedArray } from "./arrays.js";
import * as abi from "./generated/abi.js";
import { expectIndex, type Growing, Results } from "./results.js";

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
        return this.view(this.startsPart, this.#length);
    }

    /** How long each is. */
    get lengths(): Uint32Array {
        return this.view(this.lengthsPart, this.#length);
    }

    /** @internal Where run i starts in `part`, which is about to be shown. */
    protected startOf(i: number, part: Growing<TypedArray>): number {
        this.expectAlive();
        expectIndex(i, this.#length);
        part.isShown = true;
        return this.startsPart.array[i];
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
        return this.view(this.#indices, this.total);
    }

    /** List i, in cell order. */
    of(i: number): Uint32Array {
        return quickSubarray(this.#indices.array, this.startOf(i, this.#indices), this.lengthsPart.array[i]);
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
    readonly #links = this.part(Uint32Array);
    #upAxis = 0;
    #pendingUpAxis = 0;

    /** That of the 3D mesh that they were found on, or else 0. */
    get upAxis(): number {
        return this.#upAxis;
    }

    /** How many numbers make a point: 3 on a 3D mesh, or else 2. */
    get dimensions(): 2 | 3 {
        return this.#upAxis ? 3 : 2;
    }

    /** All the points, as x, y, x, y... or with z. `starts` and `lengths` count in points. */
    get points(): Float32Array {
        return this.view(this.#points, this.dimensions * this.total);
    }

    /** For each point, the index of the mesh's link that leads to it, or `NONE` if the agent walks. */
    get links(): Uint32Array {
        return this.view(this.#links, this.total);
    }

    /** Each path's distance times the cost of the ground, or `FAR` with no path. */
    get costs(): Float32Array {
        return this.view(this.#costs, this.length);
    }

    /** For each path, `PATH_NONE`, `PATH_REACHED` or `PATH_NEAREST`. */
    get outcomes(): Uint8Array {
        return this.view(this.#outcomes, this.length);
    }

    /** Path i, as x, y, x, y... or with z. */
    of(i: number): Float32Array {
        const { dimensions } = this, start = dimensions * this.startOf(i, this.#points);
        return this.#points.array.subarray(start, start + dimensions * this.lengthsPart.array[i]);
    }

    /** @internal */
    write(at: number, count: number, upAxis: number): void {
        // A search that has to be repeated is dear, so start with room for a few bends each.
        const width = upAxis ? 3 : 2;
        const capacity = Math.max(Math.floor(this.#points.array.length / width), 8 * count);
        this.#pendingUpAxis = upAxis;
        this.lendRuns(at, abi.swt_paths, count);
        this.lend(at + abi.swt_paths.points, this.#points, width * capacity);
        this.lend(at + abi.swt_paths.links, this.#links, capacity);
        this.lend(at + abi.swt_paths.costs, this.#costs, count);
        this.lend(at + abi.swt_paths.outcomes, this.#outcomes, count);
        this.call.setWord(at + abi.swt_paths.capacity, capacity);
    }

    /** @internal */
    collect(at: number): boolean {
        this.#upAxis = this.#pendingUpAxis;
        return this.collectRuns(this.#points, this.call.word(at + abi.swt_paths.count), this.dimensions);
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
        return this.view(this.#indices, 2 * this.#count);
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
