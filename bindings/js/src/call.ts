// The arguments of a call that are objects: those that were built, and the results that it fills.
import { Agents } from "./agents.js";
import type { Built } from "./built.js";
import * as abi from "./generated/abi.js";
import type { Heap } from "./heap.js";
import { Hits } from "./hits.js";
import { Lists, Pairs, Paths } from "./lists.js";
import type { Results } from "./results.js";
import { Views } from "./views.js";

export { EACH } from "./frame.js";
/** For a call in which no output may be an input, not even exactly. */
export const APART = true;

export interface Found {
    /** `NONE` if there is none. */
    index: number;
    /** `FAR` if there is none. */
    distance: number;
}

export interface Class<T> {
    readonly prototype: T;
    readonly name: string;
    [Symbol.hasInstance](value: unknown): boolean;
}

/** They are handed in, since their own files import this one. */
export type Classes = Record<"Grid" | "Walls", Class<Built>> & { Mesh: Class<Built & { upAxis: number }> };

/** @internal */
export class Call extends Views {
    /** The length of the array that hitsOfObservers last took. */
    observerCount = 0;

    #hasGrownResults = false;
    #foundAt = 0;
    readonly #results: (Results | undefined)[] = [];
    readonly #resultsAt: number[] = [];
    #resultCount = 0;

    constructor(wasm: abi.Exports, heap: Heap, readonly classes: Classes) {
        super(wasm, heap);
    }

    override begin(name: string, count?: number, isApart = false): void {
        while (this.#resultCount > 0) this.#results[--this.#resultCount] = undefined;
        super.begin(name, count, isApart);
    }

    finish(status: number): void {
        this.#hasGrownResults = false;
        const isDone = status === 0 || abi.STATUSES[status] === "CAPACITY";
        for (let i = 0; isDone && i < this.#resultCount; i++)
            if (this.#results[i]!.collect(this.#resultsAt[i])) this.#hasGrownResults = true;
        this.close();
        if (!this.#hasGrownResults) this.check(status);
    }

    /** Whether the last call was cut short, and must be made again. */
    hasGrownResults(): boolean {
        return this.#hasGrownResults;
    }

    own<T extends { call: Call }>(value: unknown, type: Class<T>, name: string): T {
        if (!(value instanceof type)) this.refuse(TypeError, name, `must be of type ${type.name}`);
        if ((value as T).call !== this) this.refuse(TypeError, name, "comes from another load()");
        return value as T;
    }

    grid(value: unknown, name: string): number {
        return this.own(value, this.classes.Grid, name).address;
    }

    walls(value: unknown, name: string): number {
        return this.own(value, this.classes.Walls, name).address;
    }

    mesh(value: unknown, name: string): number {
        const mesh = this.own(value, this.classes.Mesh, name);
        this.noteMesh(mesh.upAxis);
        return mesh.address;
    }

    agents(value: unknown, name: string, count: number): number {
        const agents = this.own(value, Agents, name), words = abi.swt_agent.sizeof / 4;
        return this.packed(agents.words, Uint32Array, name, words * this.needed(agents.length, name, count), true);
    }

    // Results.

    #roomFor(results: Results, size: number, at = this.zeroed(size)): number {
        results.expectAlive();
        this.#results[this.#resultCount] = results;
        this.#resultsAt[this.#resultCount++] = at;
        return at;
    }

    hits(value: unknown, name: string, count: number): number {
        if (this.onlyReads) return 0;
        const hits = this.own(value, Hits, name), at = this.#roomFor(hits, abi.swt_hits.sizeof);
        hits.write(at, name, this.needed(hits.capacity, name, count));
        return at;
    }

    /** An array may be too long for the frame, so its structs get a block of their own. */
    hitsOfObservers(value: unknown, name: string, count: number): number {
        if (!Array.isArray(value)) this.refuse(TypeError, name, "must be an array of Hits");
        const all = Array.from(value, (hits) => this.own(hits, Hits, name));
        const size = abi.swt_hits.sizeof, first = this.temporary(all.length * size);
        this.heap.words.fill(0, first >> 2, (first + all.length * size) >> 2);
        all.forEach((hits, k) => {
            const at = this.#roomFor(hits, size, first + k * size);
            hits.write(at, name, this.needed(hits.capacity, name, count));
        });
        this.observerCount = all.length;
        return first;
    }

    mask(value: unknown, name: string, count: number): number {
        const hits = this.own(value, Hits, name);
        return hits.maskAddress(name, this.needed(hits.capacity, name, count), false);
    }

    lists(value: unknown, name: string): number {
        const lists = this.own(value, Lists, name), at = this.#roomFor(lists, abi.swt_lists.sizeof);
        lists.write(at, this.count);
        return at;
    }

    paths(value: unknown, name: string, upAxis: number): number {
        const paths = this.own(value, Paths, name), at = this.#roomFor(paths, abi.swt_paths.sizeof);
        paths.write(at, this.count, upAxis);
        return at;
    }

    pairs(value: unknown, name: string): number {
        const pairs = this.own(value, Pairs, name), at = this.#roomFor(pairs, abi.swt_pairs.sizeof);
        pairs.write(at, name);
        return at;
    }

    roomForFound(): number {
        return (this.#foundAt = this.zeroed(abi.swt_found.sizeof));
    }

    found(): Found {
        const at = this.#foundAt;
        return { index: this.word(at), distance: this.heap.floats[(at + abi.swt_found.distance) >> 2] };
    }
}
