import { Heap } from "./heap.js";
import { compile } from "./module.js";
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
export type * from "./resource.js";
export type * from "./routes.js";
export type { Swarmtick } from "./swarmtick.js";
export type * from "./walls.js";

export interface LoadOptions {
    /** A swarmtick.wasm to use in place of the embedded one: its address or its bytes. */
    wasm?: URL | string | ArrayBuffer | Uint8Array;
    /**
     * What the memory may grow to, from 4 MiB to 2 GiB. By default it is 1 GiB, or 256 MiB on a phone,
     * or as much of that as the device grants.
     */
    maxBytes?: number;
}

/** Makes an instance of the library, with a memory of its own. */
export async function load(options: LoadOptions = {}): Promise<Swarmtick> {
    const { wasm, maxBytes } = options;
    const heap = new Heap(maxBytes);
    const instance = await WebAssembly.instantiate(await compile(wasm), { env: { memory: heap.memory } });
    return new Swarmtick(instance.exports, heap);
}
