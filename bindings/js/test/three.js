// Plays examples/three in Chromium, with the mouse. It waits on ticks and frames, never on time.
// node three.js CHROMIUM PROJECT PICTURE, where the project is a copy of the example, installed.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { createServer } from "vite8";

const [executablePath, root, picture] = process.argv.slice(2);
const UPSTAIRS = 9, TERRACE = [19, UPSTAIRS, -22], YARD = [-40, 0, -18];
/** Of 3,000. The test ends when this many have got there. */
const ON_THE_TERRACE = 2900;

const server = await (await createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } })).listen();
const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
try {
    const page = await browser.newPage({ viewport: { width: 960, height: 600 } }), faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    // Drawing in software is dear, so the page gets a frame only when the test gives it one.
    await page.addInitScript(() => {
        const waiting = [];
        globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
        globalThis.drawFrame = () => waiting.splice(0).forEach((callback) => callback(performance.now()));
    });
    await page.goto(server.resolvedUrls.local[0]);
    await play(page, await page.evaluateHandle(async () => ({ ...await import("/main.ts"), ...await import("/scene.ts") })));
    assert.deepEqual(faults, []);
} finally {
    await browser.close();
    await server.close();
}

async function play(page, game) {
    const onPage = (point) => game.evaluate(({ camera }, point) => {
        const { x, y } = camera.position.clone().set(...point).project(camera);
        return [(1 + x) * innerWidth / 2, (1 - y) * innerHeight / 2];
    }, point);
    const states = () => game.evaluate(({ army: { agents } }) =>
        [...new Set(Array.from({ length: agents.length }, (_, i) => agents.state(i)))]);
    /** How many pixels near a point are the units' orange, in the next frame. */
    const orangeAt = async (point) => game.evaluate(({ canvas }, [x, y]) => {
        globalThis.drawFrame();
        const context = new OffscreenCanvas(100, 40).getContext("2d");
        context.drawImage(canvas, 50 - x, 20 - y);
        return context.getImageData(0, 0, 100, 40).data.filter((red, i, all) => i % 4 === 0 && red > all[i + 2] + 60).length;
    }, await onPage(point));

    await page.evaluate(() => globalThis.drawFrame());
    assert.match(await page.textContent("output"), /3000 units, [\d.]+ ms a tick/);
    assert.ok(await orangeAt(YARD) > 500);
    assert.equal(await orangeAt(TERRACE), 0);

    const [x, y] = await onPage(TERRACE);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 20, y);
    await page.mouse.up();
    assert.notDeepEqual(await onPage(TERRACE), [x, y], "a drag orbits");
    await game.evaluate(({ tick }) => tick(1 / 30));
    assert.deepEqual(await states(), ["idle"], "a drag gives no order");

    // The yard lies under the terrace too, so only the click's height tells which is meant.
    await page.mouse.click(...await onPage(TERRACE));
    await game.evaluate(({ tick }) => tick(1 / 30));
    assert.deepEqual(await states(), ["moving"]);

    const { ticks, there } = await game.evaluate(({ army: { position: { y } }, tick }, [height, enough]) => {
        let ticks = 0, there = 0;
        for (; ticks < 1200 && there < enough; ticks++) {
            tick(1 / 30);
            there = 0;
            for (let i = y.offset; i < y.array.length; i += y.stride) there += y.array[i] > height && y.array[i + 1] < -8;
        }
        return { ticks, there };
    }, [UPSTAIRS - 1e-4, ON_THE_TERRACE]);
    const [inYard, onTerrace] = [await orangeAt(YARD), await orangeAt(TERRACE)];
    await page.screenshot({ path: picture });
    assert.ok(there >= ON_THE_TERRACE, `only ${there} are on the terrace`);
    assert.ok(inYard < 100 && onTerrace > 2000, `${inYard} orange pixels in the yard, and ${onTerrace} on the terrace`);
    console.log(`in the three.js example, a click brings ${there} to the terrace in ${ticks} ticks, and they are drawn there`);
}
