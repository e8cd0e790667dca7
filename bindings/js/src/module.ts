// The WebAssembly module is embedded in a script, since scripts are the one thing that every
// bundler, server and host delivers with no settings. The import is static because Vite 7 cannot
// build a worker that has a dynamic one. It is gzipped first, so it downloads as fast as the file.
import embedded from "./embedded.js";

type ModuleSource = URL | string | ArrayBuffer | Uint8Array;

/** It is no literal where it is imported, so bundlers leave it alone. */
const NODE_FS = "node:fs/promises";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The embedded module is compiled once, and all its instances share the code. */
export async function compile(source?: ModuleSource): Promise<WebAssembly.Module> {
    if (source === undefined) return (compiled ??= unpack().then(WebAssembly.compile));
    const isAddress = typeof source === "string" || source instanceof URL;
    return WebAssembly.compile(isAddress ? await read(source) : (source as BufferSource));
}

function unpack(): Promise<ArrayBuffer> {
    const text = atob(embedded), gzipped = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
    return new Response(new Response(gzipped).body!.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function read(address: URL | string): Promise<BufferSource> {
    // Node's fetch cannot read files. Pages and their workers have a location, and node has none.
    if (String(address).startsWith("file:") && typeof location === "undefined") {
        const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ NODE_FS);
        return readFile(new URL(address));
    }
    const response = await fetch(address);
    if (!response.ok) throw new Error(`Could not fetch ${address}: status ${response.status}`);
    return response.arrayBuffer();
}
