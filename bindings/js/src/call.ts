// Checks the arguments of one call at a time, and writes them as the structs that C takes.
// Whatever passes here is safe for C: in bounds, alive, and overlapping only as the headers allow.
import type * as columns from "./columns.js";
import { stridedLength } from "./columns.js";
import { type ErrorCode, SwarmtickError } from "./error.js";
import * as abi from "./generated/abi.js";
import { MAX_COUNT } from "./generated/constants.js";
import type { ArrayType, Block, Heap, Place, TypedArray } from "./heap.js";
import { Hits, Lists, Pairs, Paths, type Results } from "./results.js";
import type { Built } from "./built.js";

/** As a column's length: the call's count, which if not given is the length of its first column. */
export const EACH = -1;
/** For a call in which no output may be an input, not even exactly. */
export const APART = true;

/** Room for the structs of any one call. */
const FRAME_BYTES = 2048;

export interface Found {
    /** `NONE` if there is none. */
    index: number;
    /** `FAR` if there is none. */
    distance: number;
}

/** The bytes that a column touches: `width` of them in every `stride`. */
class Span {
    name = "";
    type: unknown;
    start = 0;
    end = 0;
    stride = 0;
    width = 0;
    writes = false;

    overlaps(other: Span): boolean {
        if (this.start >= other.end || other.start >= this.end) return false;
        // Fields of the same records never meet.
        const shift = Math.abs(this.start - other.start) % this.stride;
        const width = Math.max(this.width, other.width);
        return this.stride !== other.stride || shift < width || this.stride - shift < width;
    }

    isExactly(other: Span): boolean {
        return this.start === other.start && this.stride === other.stride && this.type === other.type;
    }
}

export interface Class<T> {
    readonly prototype: T;
    readonly name: string;
    [Symbol.hasInstance](value: unknown): boolean;
}

/** @internal */
export class Call {
    /** Takes outputs as inputs, for a function that only reads a struct that others write. */
    onlyReads = false;
    /** The length of the array that hitsOfObservers last took. */
    observerCount = 0;

    readonly #frame: number;
    readonly #words: Uint32Array;
    readonly #floats: Float32Array;
    readonly #doubles: Float64Array;
    #top = 0;
    #name = "";
    #count = EACH;
    #isOpen = false;
    #isApart = false;
    #isInPlace = false;
    #hasGrownResults = false;
    #foundAt = 0;
    #scratch: Block | undefined;
    readonly #spans: Span[] = [];
    #spanCount = 0;
    readonly #results: Results[] = [];
    readonly #resultsAt: number[] = [];
    readonly #copies: Block[] = [];

    constructor(
        readonly wasm: abi.Exports,
        readonly heap: Heap,
        readonly classes: { Grid: Class<Built>; Walls: Class<Built> },
    ) {
        this.#frame = heap.objects.take(FRAME_BYTES).address;
        this.#words = new Uint32Array(heap.memory.buffer);
        this.#floats = new Float32Array(heap.memory.buffer);
        this.#doubles = new Float64Array(heap.memory.buffer);
    }

    begin(name: string, count?: number, isApart = false): void {
        this.#name = name;
        this.#top = this.#frame;
        this.#spanCount = 0;
        this.#isOpen = true;
        this.#isApart = isApart;
        this.#isInPlace = false;
        this.onlyReads = false;
        while (this.#results.length > 0) {
            this.#results.pop();
            this.#resultsAt.pop();
        }
        this.#releaseCopies();
        this.#count = count === undefined ? EACH : this.whole(count, "count", MAX_COUNT);
    }

    check(status: number): void {
        if (status === 0) return;
        const text = this.text(this.wasm.swt_status_text(status));
        throw new SwarmtickError(abi.STATUSES[status] as ErrorCode, `${this.#name}: ${text}`);
    }

    /** A getter on an argument may have made a call of its own, in the frame that this one was using. */
    #expectOpen(): void {
        if (!this.#isOpen) throw new TypeError("A getter on an argument must not call swarmtick");
    }

    finish(status: number): void {
        this.#isOpen = false;
        this.#hasGrownResults = false;
        const isDone = status === 0 || abi.STATUSES[status] === "CAPACITY";
        for (let i = 0; isDone && i < this.#results.length; i++)
            if (this.#results[i].collect(this.#resultsAt[i])) this.#hasGrownResults = true;
        this.#releaseCopies();
        if (!this.#hasGrownResults) this.check(status);
    }

    /** Whether the last call was cut short, and must be made again. */
    hasGrownResults(): boolean {
        return this.#hasGrownResults;
    }

    get count(): number {
        this.#expectOpen();
        if (this.#count === EACH) this.refuse(TypeError, "count", "is needed, as there is no array");
        return this.#count;
    }

    refuse(type: new (message: string) => Error, name: string, fault: string): never {
        throw new type(`${this.#name}: ${name} ${fault}`);
    }

    // Memory that lasts for the call.

    zeroed(bytes: number): number {
        const at = this.#top;
        this.#top += (bytes + 7) & ~7;
        for (let i = at >> 2; i < this.#top >> 2; i++) this.#words[i] = 0;
        return at;
    }

    copyOf(data: ArrayBufferView): number {
        const block = this.heap.objects.take(data.byteLength);
        this.#copies.push(block);
        const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
        new Uint8Array(this.heap.memory.buffer).set(bytes, block.address);
        return block.address;
    }

    scratch(bytes: number): number {
        if (!this.#scratch || this.#scratch.isFreed || this.#scratch.bytes < bytes) {
            this.heap.objects.release(this.#scratch);
            this.#scratch = this.heap.objects.take(bytes * 1.25);
        }
        return this.#scratch.address;
    }

    #releaseCopies(): void {
        while (this.#copies.length > 0) this.heap.objects.release(this.#copies.pop());
    }

    word(at: number): number {
        return this.#words[at >> 2];
    }

    setWord(at: number, value: number): void {
        this.#expectOpen();
        this.#words[at >> 2] = value;
    }

    setFloat(at: number, value: number): void {
        this.#expectOpen();
        this.#floats[at >> 2] = value;
    }

    text(at: number): string {
        const bytes = new Uint8Array(this.heap.memory.buffer, at);
        return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
    }

    // Single values.

    number(value: unknown, name: string): number {
        return typeof value === "number" ? value : this.refuse(TypeError, name, "must be a number");
    }

    whole(value: unknown, name: string, most = 0xffffffff): number {
        const number = this.number(value, name);
        if (number >>> 0 !== number || number > most)
            this.refuse(RangeError, name, `must be a whole number from 0 to ${most}, not ${number}`);
        return number;
    }

    /** Takes negative numbers too, since that is what `~` and `1 << 31` give. */
    bitSet(value: unknown, name: string): number {
        return typeof value === "number" && (value | 0) === value ? value >>> 0 : this.whole(value, name);
    }

    flag(value: unknown, name: string): number {
        return typeof value === "boolean" ? +value : this.refuse(TypeError, name, "must be a boolean");
    }

    expectObject(value: unknown, name: string, keys?: Set<string>): void {
        if (typeof value !== "object" || value === null)
            this.refuse(TypeError, name, "must be an object");
        if (keys)
            for (const key in value)
                if (!keys.has(key)) this.refuse(TypeError, name, `has no option "${key}"`);
    }

    /** A zeroed struct that starts with its size. */
    options(given: unknown, name: string, keys: Set<string>, size: number): number {
        this.expectObject(given, name, keys);
        const at = this.zeroed(size);
        this.setWord(at, size);
        return at;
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

    // Columns.

    #placeOf(array: unknown, type: ArrayType<TypedArray>, name: string): Place {
        if (!(array instanceof type)) this.refuse(TypeError, name, `must be a ${type.name}`);
        const place = this.heap.placeOf(array);
        if (!place)
            this.refuse(TypeError, name, "is not in this module's memory. Allocate it with floats() or the like");
        if (place.block.isFreed) this.refuse(TypeError, name, "has been freed");
        return place;
    }

    #needed(length: number, name: string, count: number): number {
        this.#expectOpen();
        if (count === EACH) count = this.#count === EACH ? (this.#count = length) : this.#count;
        if (length < count)
            this.refuse(RangeError, name, `has ${length} elements, but needs ${count}`);
        return count;
    }

    #claim(name: string, type: ArrayType<TypedArray>, start: number, stride: number, count: number,
        writes: boolean): void {
        if (count === 0) return;
        const span = (this.#spans[this.#spanCount] ??= new Span());
        span.name = name;
        span.type = type;
        span.start = start;
        span.stride = stride;
        span.width = type.BYTES_PER_ELEMENT;
        span.end = start + (count - 1) * stride + span.width;
        span.writes = writes && !this.onlyReads;
        for (let i = 0; i < this.#spanCount; i++) {
            const other = this.#spans[i];
            if (!(span.writes || other.writes) || !span.overlaps(other)) continue;
            if (this.#isApart || (span.writes && other.writes) || !span.isExactly(other))
                this.refuse(RangeError, name, `overlaps ${other.name}`);
            this.#isInPlace = true;
        }
        this.#spanCount++;
    }

    packed(array: unknown, type: ArrayType<TypedArray>, name: string, count: number,
        writes: boolean): number {
        const { address, length } = this.#placeOf(array, type, name);
        const needed = this.#needed(length, name, count);
        this.#claim(name, type, address, type.BYTES_PER_ELEMENT, needed, writes);
        return address;
    }

    /** Every view in C starts with its data and its stride. */
    #column(value: unknown, type: ArrayType<TypedArray>, name: string, count: number, at: number,
        writes: boolean): number {
        const width = type.BYTES_PER_ELEMENT;
        if (typeof value !== "object" || value === null || !("array" in value)) {
            this.setWord(at, this.packed(value, type, name, count, writes));
            this.setWord(at + 4, width);
            return at;
        }
        const strided = value as columns.Strided<unknown>;
        const place = this.#placeOf(strided.array, type, name);
        const offset = this.whole(strided.offset, "offset", 1 << 27);
        const stride = this.whole(strided.stride, "stride", 1 << 27);
        if (stride === 0) this.refuse(RangeError, name, "has a stride of 0");
        const needed = this.#needed(stridedLength(place.length, offset, stride), name, count);
        this.#claim(name, type, place.address + offset * width, stride * width, needed, writes);
        this.setWord(at, place.address + offset * width);
        this.setWord(at + 4, stride * width);
        return at;
    }

    /** Any address will do. It is never read, and keeps a uniform 0 from looking left out. */
    #markAsGiven(at: number): void {
        if (this.word(at) === 0) this.setWord(at, this.#frame);
    }

    input(value: unknown, name: string, count: number, at = this.zeroed(abi.swt_in.sizeof)): number {
        if (typeof value !== "number") return this.#column(value, Float32Array, name, count, at, false);
        this.setFloat(at + abi.swt_in.value, value);
        return at;
    }

    output(value: unknown, name: string, count: number, at = this.zeroed(abi.swt_out.sizeof)): number {
        return this.#column(value, Float32Array, name, count, at, true);
    }

    bits(value: unknown, name: string, count: number, at = this.zeroed(abi.swt_bits.sizeof)): number {
        if (typeof value !== "number") return this.#column(value, Uint32Array, name, count, at, false);
        this.setWord(at + abi.swt_bits.value, this.bitSet(value, name));
        this.#markAsGiven(at);
        return at;
    }

    #expectVector(v: columns.Vector<unknown>, name: string): void {
        if (v?.x === undefined || v.y === undefined)
            this.refuse(TypeError, name, "must have an x and a y");
    }

    vectorInput(v: columns.VectorInput, name: string, count: number,
        at = this.zeroed(abi.swt_vec_in.sizeof)): number {
        this.#expectVector(v, name);
        this.input(v.x, name, count, at);
        this.input(v.y, name, count, at + abi.swt_vec_in.y);
        if (v.z !== undefined) this.#markAsGiven(this.input(v.z, name, count, at + abi.swt_vec_in.z));
        return at;
    }

    vectorOutput(v: columns.VectorOutput, name: string, count: number,
        at = this.zeroed(abi.swt_vec_out.sizeof)): number {
        this.#expectVector(v, name);
        this.output(v.x, name, count, at);
        this.output(v.y, name, count, at + abi.swt_vec_out.y);
        if (v.z !== undefined) this.output(v.z, name, count, at + abi.swt_vec_out.z);
        return at;
    }

    quaternionInput(q: columns.QuaternionInput, name: string, count: number): number {
        const at = this.vectorInput(q, name, count, this.zeroed(abi.swt_quat_in.sizeof));
        this.input(q.w, name, count, at + abi.swt_quat_in.w);
        return at;
    }

    quaternionOutput(q: columns.QuaternionOutput, name: string, count: number): number {
        const at = this.vectorOutput(q, name, count, this.zeroed(abi.swt_quat_out.sizeof));
        this.output(q.w, name, count, at + abi.swt_quat_out.w);
        return at;
    }

    #doubleInput(value: unknown, name: string, count: number, at: number): void {
        if (typeof value === "number") this.#doubles[(at + abi.swt_double_in.value) >> 3] = value;
        else this.#column(value, Float64Array, name, count, at, false);
        this.#markAsGiven(at);
    }

    doubleVectorInput(v: columns.DoubleVectorInput, name: string, count: number): number {
        this.#expectVector(v, name);
        const at = this.zeroed(abi.swt_dvec_in.sizeof);
        this.#doubleInput(v.x, name, count, at);
        this.#doubleInput(v.y, name, count, at + abi.swt_dvec_in.y);
        if (v.z !== undefined) this.#doubleInput(v.z, name, count, at + abi.swt_dvec_in.z);
        return at;
    }

    doubleVectorOutput(v: columns.DoubleVectorOutput, name: string, count: number): number {
        this.#expectVector(v, name);
        const at = this.zeroed(abi.swt_dvec_out.sizeof);
        this.#column(v.x, Float64Array, name, count, at, true);
        this.#column(v.y, Float64Array, name, count, at + abi.swt_dvec_out.y, true);
        if (v.z !== undefined) this.#column(v.z, Float64Array, name, count, at + abi.swt_dvec_out.z, true);
        return at;
    }

    indices(value: unknown, name: string, count: number): number {
        const at = this.packed(value, Uint32Array, name, count, false), list = value as Uint32Array;
        for (let i = 1; this.#isInPlace && i < this.count; i++)
            if (list[i] <= list[i - 1])
                this.refuse(RangeError, name, "must ascend, to gather in place");
        return at;
    }

    indexOutput(value: unknown, name: string, count: number): number {
        return this.packed(value, Uint32Array, name, count, true);
    }

    packedOutput(value: unknown, name: string, count: number): number {
        return this.packed(value, Float32Array, name, count, true);
    }

    /** A pointer to floats, and the number of elements of that `width`. No output may be it. */
    #table(value: unknown, name: string, width: number): number {
        const { length } = this.#placeOf(value, Float32Array, name);
        const at = this.zeroed(abi.swt_waypoints.sizeof); // no other table is larger
        const wasApart = this.#isApart;
        this.#isApart = true;
        this.setWord(at, this.packed(value, Float32Array, name, length, false));
        this.#isApart = wasApart;
        this.setWord(at + 4, Math.floor(length / width));
        return at;
    }

    limits(value: unknown, name: string): number {
        return this.#table(value, name, 1);
    }

    waypoints(value: unknown, name: string): number {
        return this.#table(value, name, 2);
    }

    // Results.

    #roomFor(results: Results, size: number, at = this.zeroed(size)): number {
        results.expectAlive();
        this.#results.push(results);
        this.#resultsAt.push(at);
        return at;
    }

    hits(value: unknown, name: string, count: number): number {
        const hits = this.own(value, Hits, name), at = this.#roomFor(hits, abi.swt_hits.sizeof);
        hits.write(at, name, this.#needed(hits.capacity, name, count));
        return at;
    }

    /** An array may be too long for the frame, so its structs get a block of their own. */
    hitsOfObservers(value: unknown, name: string, count: number): number {
        if (!Array.isArray(value)) this.refuse(TypeError, name, "must be an array of Hits");
        const all = Array.from(value, (hits) => this.own(hits, Hits, name));
        this.#expectOpen();
        const size = abi.swt_hits.sizeof, block = this.heap.objects.take(all.length * size);
        this.#copies.push(block);
        this.#words.fill(0, block.address >> 2, (block.address + all.length * size) >> 2);
        all.forEach((hits, k) => {
            const at = this.#roomFor(hits, size, block.address + k * size);
            hits.write(at, name, this.#needed(hits.capacity, name, count));
        });
        this.observerCount = all.length;
        return block.address;
    }

    mask(value: unknown, name: string, count: number): number {
        const hits = this.own(value, Hits, name);
        return hits.maskAddress(name, this.#needed(hits.capacity, name, count), false);
    }

    lists(value: unknown, name: string): number {
        const lists = this.own(value, Lists, name), at = this.#roomFor(lists, abi.swt_lists.sizeof);
        lists.write(at, this.count);
        return at;
    }

    paths(value: unknown, name: string): number {
        const paths = this.own(value, Paths, name), at = this.#roomFor(paths, abi.swt_paths.sizeof);
        paths.write(at, this.count);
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
        return { index: this.word(at), distance: this.#floats[(at + abi.swt_found.distance) >> 2] };
    }
}
