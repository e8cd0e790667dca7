// The bytes that the columns of one call touch, and whether any two may not share theirs.
import type { ArrayType, TypedArray } from "./arrays.js";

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

export class Spans {
    /** No output may be an input, not even exactly. */
    isApart = false;
    /** Some output is exactly an input. */
    isInPlace = false;
    readonly #spans: Span[] = [];
    #count = 0;

    begin(isApart: boolean): void {
        this.isApart = isApart;
        this.isInPlace = false;
        this.#count = 0;
    }

    /** Adds a column, or gives the name of one that it must not overlap and does. */
    claim(name: string, type: ArrayType<TypedArray>, start: number, stride: number, count: number,
        writes: boolean): string | undefined {
        if (count === 0) return;
        const span = (this.#spans[this.#count] ??= new Span());
        span.name = name;
        span.type = type;
        span.start = start;
        span.stride = stride;
        span.width = type.BYTES_PER_ELEMENT;
        span.end = start + (count - 1) * stride + span.width;
        span.writes = writes;
        for (let i = 0; i < this.#count; i++) {
            const other = this.#spans[i];
            if (!(writes || other.writes) || !span.overlaps(other)) continue;
            if (this.isApart || (writes && other.writes) || !span.isExactly(other)) return other.name;
            this.isInPlace = true;
        }
        this.#count++;
    }
}
