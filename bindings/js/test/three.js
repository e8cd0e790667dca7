// Plays examples/three in Chromium, with the mouse. It waits on ticks and frames, never on time.
// node three.js CHROMIUM PROJECT PICTURE, where the project is a copy of the example, installed.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { createServer } from "vite8";

const [executablePath, root, picture] = process.argv.slice(2);
const UPSTAIRS = 9, TERRACE = [19, UPSTAIRS, -22], YARD = [-36, 0, 0];

const server = await (await createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } })).listen();
const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
try {
    const page = await browser.newPage({ viewport: { width: 960, height: 600 } }), faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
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
    const units = () => game.evaluate(({ army: { agents, position: { y } } }) =>
        Array.from({ length: y.array.length / y.stride }, (_, i) => [agents.state(i), y.array[y.offset + i * y.stride]]));
    const expectAll = async (state, height) => {
        const all = await units();
        assert.equal(all.length, 3000);
        assert.deepEqual(all.filter((unit) => unit[0] !== state || Math.abs(unit[1] - height) > 1e-4), []);
    };
    /** How many pixels near a point are the units' orange, in the next frame. */
    const orangeAt = async (point) => game.evaluate(async ({ canvas }, [x, y]) => {
        await new Promise(requestAnimationFrame);
        const context = new OffscreenCanvas(100, 40).getContext("2d");
        context.drawImage(canvas, 50 - x, 20 - y);
        return context.getImageData(0, 0, 100, 40).data.filter((red, i, all) => i % 4 === 0 && red > all[i + 2] + 60).length;
    }, await onPage(point));

    await page.getByText(/3000 units, [\d.]+ ms a tick/).waitFor();
    assert.ok(await orangeAt(YARD) > 500);
    assert.equal(await orangeAt(TERRACE), 0);

    const [x, y] = await onPage(TERRACE);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 20, y);
    await page.mouse.up();
    assert.notDeepEqual(await onPage(TERRACE), [x, y], "a drag orbits");
    await game.evaluate(({ tick }) => tick(1 / 30));
    await expectAll("idle", 0);

    // The yard lies under the terrace too, so only the click's height tells which is meant.
    await page.mouse.click(...await onPage(TERRACE));
    // It plays on without drawing, which in software costs more than the ticks.
    const ticks = await game.evaluate(({ army, tick }) => {
        const isOver = () => army.velocity.x.every((_, i) => army.agents.state(i) === "arrived");
        let ticks = 0;
        for (; ticks < 2400 && !isOver(); ticks++) tick(1 / 30);
        return ticks;
    });
    await page.screenshot({ path: picture });
    await expectAll("arrived", UPSTAIRS);
    assert.equal(await orangeAt(YARD), 0);
    assert.ok(await orangeAt(TERRACE) > 2000);
    console.log(`in the three.js example, a click brings all 3000 upstairs in ${ticks} ticks, and they are drawn there`);
}
