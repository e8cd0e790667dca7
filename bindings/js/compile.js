// node compile.js FOLDER MODULE
// Compiles src/ into the folder, with that WebAssembly module embedded. An install from git runs
// this, so it needs nothing but node and TypeScript.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const [folder, module] = process.argv.slice(2);
const wasm = readFileSync(module);
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const project = fileURLToPath(new URL("tsconfig.json", import.meta.url));

rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "--project", project, "--outDir", folder], { stdio: "inherit" });
writeFileSync(join(folder, "swarmtick.wasm"), wasm);
writeFileSync(join(folder, "embedded.js"), `export default "${gzipSync(wasm, { level: 9 }).toString("base64")}";\n`);
