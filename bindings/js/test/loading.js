// load() with no settings, through each bundler and with none, in Chromium.
// node loading.js CHROMIUM PROJECT, where the project has the package installed from its tarball.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import * as vite7 from "vite7";
import * as vite8 from "vite8";
import webpack from "webpack";

const [executablePath, root] = process.argv.slice(2);
const PLAYED = "2 near on wasm", WASM = "node_modules/swarmtick/dist/swarmtick.wasm";

cpSync(new URL("game", import.meta.url), root, { recursive: true });
process.chdir(root);

// Electron lets a page at a file: address load other files. So does Chromium, with this flag.
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--allow-file-access-from-files"] });
after(() => browser.close());

/** Opens the game, which must play in the page and in its worker. Then `more` may use the page. */
async function expectPlays(address, more) {
    const page = await browser.newPage(), complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => /error|warning/.test(message.type()) && complaints.push(message.text()));
    await page.goto(String(address));
    const played = await page.evaluate(() => globalThis.played);
    assert.deepEqual({ played, complaints }, { played: [PLAYED, PLAYED], complaints: [] });
    await more?.(page);
    await page.close();
}

async function expectServed(server, more) {
    try {
        await expectPlays(server.resolvedUrls.local[0], more);
    } finally {
        await server.close();
    }
}

/** Vite's preview of a folder is a plain static host. */
const host = (outDir) => vite8.preview({ appType: "mpa", build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
const playWith = (page, wasm) => page.evaluate((wasm) => globalThis.play({ wasm }), wasm);

/** Makes a folder with the game's page, for a tool that only writes scripts. */
function folderWithPage(name) {
    mkdirSync(name);
    cpSync("index.html", `${name}/index.html`);
    return `${root}/${name}`;
}

for (const [name, vite] of Object.entries({ vite7, vite8 })) {
    /** Vite may warn that the chunk is large, and of nothing else. */
    const quietLogger = (t) => {
        const warnings = [], warn = (text) => text.includes("chunks are larger") || warnings.push(text);
        t.after(() => assert.deepEqual(warnings, []));
        return { ...vite.createLogger("error"), warn, warnOnce: warn };
    };

    test(`${name}'s dev server`, async (t) => {
        const server = await vite.createServer({ customLogger: quietLogger(t), cacheDir: `node_modules/.${name}`,
            optimizeDeps: { entries: "index.html" }, server: { host: "127.0.0.1", port: 0 } });
        await expectServed(await server.listen());
    });

    test(`${name}'s build`, async (t) => {
        await vite.build({ customLogger: quietLogger(t), logLevel: "warn", build: { outDir: name } });
        await expectServed(await host(name));
    });
}

test("esbuild", async () => {
    const outdir = folderWithPage("esbuild");
    const { warnings } = await esbuild.build({ absWorkingDir: root, entryPoints: ["main.js", "worker.js"], bundle: true,
        format: "esm", outdir });
    assert.deepEqual(warnings, []);
    await expectServed(await host(outdir));
});

test("webpack", async () => {
    const path = folderWithPage("webpack");
    const stats = await promisify(webpack)({ mode: "development", entry: "./main.js", output: { path } });
    assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings], []);
    await expectServed(await host(path));
});

test("no bundler", async (t) => {
    // A worker has no import map, so the package goes by its path.
    const folder = folderWithPage("plain");
    for (const name of ["main.js", "worker.js", "node_modules/swarmtick"])
        cpSync(name, `${folder}/${name}`, { recursive: true });
    writeFileSync(`${folder}/play.js`,
        readFileSync("play.js", "utf8").replace('from "swarmtick"', 'from "./node_modules/swarmtick/dist/index.js"'));

    await t.test("on a static host", async () => expectServed(await host(folder), async (page) => {
        assert.equal(await playWith(page, WASM), PLAYED);
        await assert.rejects(playWith(page, "absent.wasm"), /Could not fetch absent.wasm: status 404/);
    }));

    await t.test("at a file: address", () => expectPlays(pathToFileURL(`${folder}/index.html`), async (page) => {
        assert.equal(await playWith(page, pathToFileURL(WASM).href), PLAYED);
    }));
});

test("node, with the module's address or its bytes", async () => {
    const { play } = await import(pathToFileURL("play.js"));
    for (const wasm of [undefined, pathToFileURL(WASM), pathToFileURL(WASM).href, readFileSync(WASM)])
        assert.equal(await play({ wasm }), PLAYED);
    await assert.rejects(play({ wasm: new Uint8Array(8) }), WebAssembly.CompileError);
});
