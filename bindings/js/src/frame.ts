// One call at a time: its name and count, the memory that lasts for it, and its single values.
import { type ErrorCode, SwarmtickError } from "./error.js";
import * as abi from "./generated/abi.js";
import { MAX_COUNT } from "./generated/constants.js";
import type { Heap } from "./heap.js";
import type { Block } from "./pool.js";

/** As a column's length: the call's count, which if not given is the length of its first column. */
export const EACH = -1;

/** Room for the structs of any one call. */
const FRAME_BYTES = 2048;
/** A temporary block up to this size is kept for the next call, so that a tick allocates nothing. */
const MOST_KEPT_BYTES = 1 << 20;

/** @internal */
export class Frame {
    readonly #base: number;
    #top = 0;
    #name = "";
    #count = EACH;
    #isOpen = false;
    #scratch: Block | undefined;
    readonly #temporaries: Block[] = [];
    #temporaryCount = 0;

    constructor(readonly wasm: abi.Exports, readonly heap: Heap) {
        this.#base = heap.objects.take(FRAME_BYTES).address;
    }

    begin(name: string, count?: number): void {
        this.#name = name;
        this.#top = this.#base;
        this.#isOpen = true;
        this.#endTemporaries();
        this.#count = count === undefined ? EACH : this.whole(count, "count", MAX_COUNT);
    }

    protected close(): void {
        this.#isOpen = false;
        this.#endTemporaries();
    }

    /** A getter on an argument may have made a call of its own, in the frame that this one was using. */
    protected expectOpen(): void {
        if (!this.#isOpen) throw new TypeError("A getter on an argument must not call swarmtick");
    }

    get count(): number {
        this.expectOpen();
        if (this.#count === EACH) this.refuse(TypeError, "count", "is needed, as there is no array");
        return this.#count;
    }

    /** How many elements of a column the call takes. It must have them. */
    needed(length: number, name: string, count: number): number {
        this.expectOpen();
        if (count === EACH) count = this.#count === EACH ? (this.#count = length) : this.#count;
        if (length < count)
            this.refuse(RangeError, name, `has ${length} elements, but needs ${count}`);
        return count;
    }

    // Errors.

    check(status: number, detail = ""): void {
        if (status !== 0)
            this.fail(abi.STATUSES[status] as ErrorCode, this.text(this.wasm.swt_status_text(status)) + detail);
    }

    fail(code: ErrorCode, text: string): never {
        throw new SwarmtickError(code, `${this.#name}: ${text}`);
    }

    refuse(type: new (message: string) => Error, name: string, fault: string): never {
        throw new type(`${this.#name}: ${name} ${fault}`);
    }

    // Memory that lasts for the call.

    zeroed(bytes: number): number {
        const at = this.#top, { words } = this.heap;
        this.#top += (bytes + 7) & ~7;
        for (let i = at >> 2; i < this.#top >> 2; i++) words[i] = 0;
        return at;
    }

    /** For what may be too long for the frame. It may hold anything. */
    temporary(bytes: number): number {
        this.expectOpen();
        const slot = this.#temporaryCount;
        const block = (this.#temporaries[slot] = this.#atLeast(this.#temporaries[slot], bytes));
        this.#temporaryCount++;
        return block.address;
    }

    scratch(bytes: number): number {
        return (this.#scratch = this.#atLeast(this.#scratch, bytes)).address;
    }

    #atLeast(block: Block | undefined, bytes: number): Block {
        if (block && !block.isFreed && block.bytes >= bytes) return block;
        this.heap.objects.release(block);
        return this.heap.objects.take(bytes * 1.25);
    }

    #endTemporaries(): void {
        while (this.#temporaryCount > 0) {
            const block = this.#temporaries[--this.#temporaryCount];
            if (block.bytes > MOST_KEPT_BYTES) this.heap.objects.release(block);
        }
    }

    copyOf(data: ArrayBufferView): number {
        const at = this.temporary(data.byteLength);
        this.heap.bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), at);
        return at;
    }

    word(at: number): number {
        return this.heap.words[at >> 2];
    }

    setWord(at: number, value: number): void {
        this.expectOpen();
        this.heap.words[at >> 2] = value;
    }

    setFloat(at: number, value: number): void {
        this.expectOpen();
        this.heap.floats[at >> 2] = value;
    }

    /** Any address will do. It is never read, and keeps a uniform 0 from looking left out. */
    markAsGiven(at: number): void {
        if (this.word(at) === 0) this.setWord(at, this.#base);
    }

    text(at: number): string {
        const { bytes } = this.heap;
        return String.fromCharCode(...bytes.subarray(at, bytes.indexOf(0, at)));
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

    /** The number that C has for one of these names. */
    choice(value: unknown, name: string, choices: Readonly<Record<string, number>>): number {
        if (typeof value === "string" && Object.hasOwn(choices, value)) return choices[value];
        return this.refuse(TypeError, name, `must be one of "${Object.keys(choices).join('", "')}"`);
    }

    /** The length of any array, typed or not. */
    lengthOfArray(value: unknown, name: string): number {
        const isArray = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
        return isArray ? (value as ArrayLike<unknown>).length : this.refuse(TypeError, name, "must be an array");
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
}
