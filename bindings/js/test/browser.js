// Plays the demo in headless Chromium: with a mouse, and by touch on a phone.
// node test/browser.js CHROMIUM [FOLDER], where the folder gets a picture of each.
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { load } from "../dist/index.js";
import { testArmies } from "./demo/armies.js";
import { testControls } from "./demo/controls.js";
import { testPage } from "./demo/page.js";
import { launch, MousePlayer, TouchPlayer } from "./demo/player.js";
import { playScene } from "./scene.js";
import { serve } from "./serve.js";

const [executablePath, pictures] = process.argv.slice(2);
const { server, demo } = await serve();
const browser = await launch(executablePath);
after(() => (server.close(), browser.close()));

for (const [name, player] of Object.entries({ mouse: new MousePlayer(), touch: new TouchPlayer() })) {
    describe(`the demo, by ${name}`, () => {
        before(() => player.open(browser));
        afterEach(() => assert.deepEqual(player.faults.splice(0), []));
        after(() => player.page.close());
        testPage(player, demo);
        testControls(player);
        testArmies(player, pictures && `${pictures}/demo-${name}.png`);
    });
}

describe("in any page", () => {
    /** Opens the demo once `prepare` has broken something, and gives what it then says. */
    async function complaint(prepare) {
        const page = await browser.newPage();
        await prepare(page);
        await page.goto(demo);
        return page.locator("[data-state=failed] #status").innerText().finally(() => page.close());
    }

    it("the demo says why it cannot run", async () => {
        const without = (script) => (page) => page.addInitScript(script);
        assert.match(await complaint(without("WebAssembly.validate = () => false")), /needs WebAssembly SIMD/);
        assert.match(await complaint(without("HTMLCanvasElement.prototype.getContext = () => null")), /WebGL 2/);
        assert.match(await complaint((page) => page.route("**/main.js", (route) => route.abort())), /over HTTP/);
        assert.match(await complaint((page) => page.route("**/worker.js", (route) => route.abort())), /did not load/);
    });

    it("the library gives node's hash while its memory grows, without cross-origin isolation", async () => {
        const page = await browser.newPage();
        await page.goto(`${demo}style.css`);
        assert.deepEqual(await page.evaluate(async () => {
            const swt = await (await import("../dist/index.js")).load(), kept = [];
            const hash = (await import("../test/scene.js")).playScene(swt, () => kept.push(swt.floats(100_000)));
            return [crossOriginIsolated, swt.backend, swt.selfTest(), hash, swt.memoryBytes > 16e6];
        }), [false, "wasm", true, playScene(await load()), true]);
    });
});
