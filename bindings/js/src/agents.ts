// Each agent's order, and the moving of agents within their columns.
import type { Call } from "./call.js";
import type { Strided } from "./columns.js";
import { swt_agent } from "./generated/abi.js";
import { ARRIVED, BLOCKED, IDLE, MOVING, ON_LINK, UNREACHABLE } from "./generated/constants.js";
import { Resource } from "./resource.js";
import { expectIndex } from "./results.js";

/**
 * - `idle`: it has no order, or holds its ground.
 * - `moving`: it is on its way, though its route may still be being planned.
 * - `arrived`: it is on its goal, within range, or as near as others leave room.
 * - `blocked`: others have kept it from getting on for a while. It keeps trying.
 * - `unreachable`: it cannot get to its goal, and has stopped as near as it can.
 * - `onLink`: it is being carried along a link of a mesh, and nobody meets it.
 */
export type AgentState = "idle" | "moving" | "arrived" | "blocked" | "unreachable" | "onLink";

/** @internal */
export const STATES: Record<AgentState, number> = {
    idle: IDLE, moving: MOVING, arrived: ARRIVED, blocked: BLOCKED, unreachable: UNREACHABLE, onLink: ON_LINK,
};
const STATE_NAMES = (Object.keys(STATES) as AgentState[]).sort((a, b) => STATES[a] - STATES[b]);
const WORDS = swt_agent.sizeof / 4;

/** The column that holds each agent's order, and how far it has got. */
export class Agents extends Resource {
    /** The most agents that it takes. */
    readonly length: number;
    /** All that it holds, to copy for a snapshot. */
    readonly words: Uint32Array;

    /** @internal */
    constructor(call: Call, length: number) {
        super(call);
        call.begin("agents");
        this.length = call.whole(length, "length");
        this.words = call.heap.allocate(Uint32Array, WORDS * length);
    }

    state(agent: number): AgentState {
        this.#expect(agent);
        return STATE_NAMES[this.words[WORDS * agent]] ?? "idle";
    }

    /** Makes it a new agent, with no order and nobody chasing it. Do that at each birth. */
    clear(agent: number): void {
        this.#expect(agent);
        this.words.fill(0, WORDS * agent, WORDS * (agent + 1));
    }

    free(): void {
        this.call.heap.release(this.words);
    }

    #expect(agent: number): void {
        if (this.call.heap.placeOf(this.words)!.allocation.block.isFreed)
            throw new TypeError("These Agents have been freed");
        expectIndex(agent, this.length);
    }
}

/**
 * An array of any kind with an element for each agent, `Agents`, or an object of those, such as a
 * vector or a crowd. Every array in it counts as a column. Numbers, walls and hits are passed over.
 */
export type Columns = object;

type Elements = { [i: number]: unknown; readonly length: number };
/** An agent has the `width` elements from `offset + agent * stride`. */
type Visitor = (array: Elements, offset: number, stride: number, width: number, a: number, b: number) => void;

/** A crowd holds vectors, which hold columns, and a game's own object may hold the crowd. */
const MOST_DEPTH = 3;

function visit(value: unknown, visitor: Visitor, a: number, b: number, depth = 0): void {
    if (typeof value !== "object" || value === null) return;
    if (value instanceof Agents) return visitor(value.words, 0, WORDS, WORDS, a, b);
    if (ArrayBuffer.isView(value) || Array.isArray(value)) return visitor(value as Elements, 0, 1, 1, a, b);
    if (value instanceof Resource) return;
    if ("array" in value) {
        const { array, offset, stride } = value as Strided<Elements>;
        if (!(offset >= 0 && stride > 0)) throw new TypeError("A column of records needs an offset and a stride");
        return visitor(array, offset, stride, 1, a, b);
    }
    if (depth === MOST_DEPTH) throw new TypeError("Columns may lie at most three objects deep");
    for (const key in value) visit(value[key as keyof typeof value], visitor, a, b, depth + 1);
}

const expectAgents: Visitor = (array, offset, stride, _, a, b) => {
    const length = Math.ceil((array.length - offset) / stride);
    expectIndex(a, length);
    expectIndex(b, length);
};

const copyElements: Visitor = (array, offset, stride, width, to, from) => {
    for (let i = offset; i < offset + width; i++) array[i + to * stride] = array[i + from * stride];
};

/**
 * Copies one agent over another, in all these columns. Its order goes with it, and so do those who
 * chase it. A death is `copyAgent(dead, --count, army, health)`.
 */
export function copyAgent(to: number, from: number, ...columns: Columns[]): void {
    for (const column of columns) visit(column, expectAgents, to, from);
    for (const column of columns) visit(column, copyElements, to, from);
}

/**
 * Makes each agent i what agent `indices[i]` was, in all these columns. With a grid's `order` that
 * sorts them, and with the `indices` of hits it keeps only those.
 */
export function reorderAgents(indices: ArrayLike<number>, ...columns: Columns[]): void {
    const count = indices.length;
    let highest = 0;
    for (let i = 0; i < count; i++) {
        expectIndex(indices[i], Infinity);
        highest = Math.max(highest, indices[i]);
    }
    if (count === 0) return;
    for (const column of columns) visit(column, expectAgents, highest, count - 1);

    // All are read before any is written, since one column may have been given twice.
    const writes: (() => void)[] = [];
    const gather: Visitor = (array, offset, stride, width) => {
        const gathered = new (array.constructor as new (length: number) => Elements)(count * width);
        for (let i = 0; i < count; i++)
            for (let k = 0; k < width; k++) gathered[i * width + k] = array[offset + indices[i] * stride + k];
        writes.push(() => {
            for (let i = 0; i < count; i++)
                for (let k = 0; k < width; k++) array[offset + i * stride + k] = gathered[i * width + k];
        });
    };
    for (const column of columns) visit(column, gather, 0, 0);
    for (const write of writes) write();
}
