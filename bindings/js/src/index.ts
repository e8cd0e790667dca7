import { Heap } from "./heap.js";
import { Swarmtick } from "./swarmtick.js";

export { type Agents, type AgentState, type Columns, copyAgent, reorderAgents } from "./agents.js";
export type { Found } from "./call.js";
export type * from "./columns.js";
export { interleaved } from "./columns.js";
export { type ErrorCode, SwarmtickError } from "./error.js";
export type * from "./fog.js";
export * from "./generated/constants.js";
export type * from "./generated/options.js";
export type * from "./grid.js";
export type * from "./hits.js";
export type * from "./level.js";
export type { Lists, Pairs, Paths } from "./lists.js";
export type * from "./mesh.js";
export type * from "./nav.js";
export type * from "./order.js";
export type * from "./polygons.js";
export type * from "./routes.js";
export type { Swarmtick } from "./swarmtick.js";
export type * from "./walls.js";

export interface LoadOptions {
    /** swarmtick.wasm: its address or its bytes. By default it lies beside this script. */
    wasm?: URL | string | ArrayBuffer | Uint8Array;
    /** What the memory may grow to, from 4 MiB to 2 GiB, and 1 GiB by default. */
    maxBytes?: number;
}

async function read(source: URL | string): Promise<BufferSource> {
    if (String(source).startsWith("file:")) {
        const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ "node:fs/promises");
        return readFile(new URL(source));
    }
    const response = await fetch(source);
    if (!response.ok) throw new Error(`Could not fetch ${source}: status ${response.status}`);
    return response.arrayBuffer();
}

/** Makes an instance of the library, with a memory of its own. */
export async function load(options: LoadOptions = {}): Promise<Swarmtick> {
    const { wasm = new URL("./swarmtick.wasm", import.meta.url), maxBytes = 2 ** 30 } = options;
    const heap = new Heap(maxBytes);
    const bytes = typeof wasm === "string" || wasm instanceof URL ? await read(wasm) : wasm;
    const { instance } = await WebAssembly.instantiate(bytes as BufferSource, { env: { memory: heap.memory } });
    return new Swarmtick(instance.exports, heap);
}
