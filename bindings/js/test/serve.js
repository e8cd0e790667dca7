// Serves the package on loopback, with no header that a plain static host would lack.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Gives the server and the demo's address. */
export async function serve(port = 0) {
    const server = createServer(async (request, response) => {
        try {
            const path = new URL(request.url, "file:///").pathname.replace(/\/$/, "/index.html");
            const body = await readFile(new URL(`..${path}`, import.meta.url));
            response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((listening) => server.listen(port, "127.0.0.1", listening));
    return { server, demo: `http://127.0.0.1:${server.address().port}/demo/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log((await serve(8000)).demo);
