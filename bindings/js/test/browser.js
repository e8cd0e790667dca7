// Plays the demo in headless Chromium, with the mouse. It waits on ticks and frames, never on time.
// node test/browser.js CHROMIUM [PICTURE]
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { load } from "../dist/index.js";
import { playScene } from "./scene.js";
import { serve } from "./serve.js";

const [executablePath, picture] = process.argv.slice(2);
const WALL = [0x56, 0x64, 0x84], GROUND = [0x10, 0x15, 0x22];

const { server, demo } = await serve();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 804 } });
    const faults = [];
    page.setDefaultTimeout(300_000);
    page.on("pageerror", (error) => {
        console.error(error);
        void browser.close();
    });
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.goto(demo);
    await play(page, await page.evaluateHandle(async () => (await import("./main.js")).game));
    assert.deepEqual(faults, []);
} finally {
    await browser.close();
    server.close();
}

async function play(page, game) {
    const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));
    const figure = async (id) => Number((await page.textContent(id)).replace(",", ""));
    const corner = await page.locator("#field").boundingBox();
    const onPage = (x, y) => [corner.x + x * corner.width / 1280, corner.y + y * corner.height / 720];
    /** Plays on without drawing, which in software costs more than the ticks. */
    const skipTo = async (tick) => {
        await game.evaluate((game, tick) => { while (game.ticks < tick) game.tick(); }, tick);
        await nextFrame();
    };
    const drag = async (from, to) => {
        await page.mouse.move(...onPage(...from));
        await page.mouse.down();
        await page.mouse.move(...onPage(...to), { steps: 3 });
        await page.mouse.up();
        await nextFrame();
    };
    /** How many pixels of a box have that colour, or nearly. */
    const pixels = (colour, ...box) => page.evaluate(([colour, box]) => {
        const { data } = document.querySelector("#field").getContext("2d").getImageData(...box);
        let count = 0;
        for (let i = 0; i < data.length; i += 4)
            count += colour.every((part, c) => Math.abs(data[i + c] - part) < 10);
        return count;
    }, [colour, box]);
    const everywhere = [0, 0, 1280, 720];

    await page.waitForFunction((game) => game.ticks >= 3, game);
    await page.getByLabel("Pause").check();
    const pausedAt = await game.evaluate((game) => game.ticks);
    await nextFrame();
    await nextFrame();
    assert.equal(await game.evaluate((game) => game.ticks), pausedAt);
    assert.equal(await figure("#agents"), 20000);
    assert.ok(await figure("#tick") > 0);
    for (const army of [[64, 190, 255], [255, 92, 138], [88, 224, 150], [170, 130, 255]])
        assert.ok(await pixels(army, ...everywhere) > 2000, `the army of colour ${army} is drawn`);
    console.log("it runs, draws four armies and pauses");

    assert.deepEqual(await page.evaluate(async () => {
        const swt = await (await import("swarmtick")).load();
        const hash = (await import("../test/scene.js")).playScene(swt, () => swt.floats(100_000));
        return [crossOriginIsolated, swt.backend, swt.selfTest(), hash, swt.memoryBytes > 16e6];
    }), [false, "wasm", true, playScene(await load()), true]);
    console.log("without cross-origin isolation, it gives node's hash while its memory grows");

    // A wall across the upper passage, always at the same tick, so that every run plays alike.
    await skipTo(150);
    await page.getByLabel("Draw walls").check();
    assert.equal(await pixels(WALL, 752, 132, 6, 6), 0);
    await drag([755, 75], [755, 195]);
    await page.getByLabel("Cones").uncheck();
    await nextFrame();
    assert.equal(await pixels(WALL, 752, 132, 6, 6), 36);
    await skipTo(440);
    assert.equal(await figure("#seen"), 0);
    assert.equal(await pixels([255, 222, 110], ...everywhere), 0);
    const buried = await game.evaluate(({ position: { x, y }, map: { tiles } }) =>
        x.filter((_, i) => tiles[(y[i] / 10 | 0) * 128 + (x[i] / 10 | 0)] !== 0).length);
    assert.equal(buried, 0);
    const beside = await game.evaluate(({ position: { x, y } }) =>
        x.filter((_, i) => Math.abs(x[i] - 755) < 20 && Math.abs(y[i] - 135) < 80).length);
    assert.ok(beside > 20, "the army has reached the wall");
    console.log("a drawn wall shows, and nobody is in a wall");

    await page.getByLabel("Cones").check();
    await nextFrame();
    await skipTo(450);
    assert.ok(await figure("#seen") > 100);
    assert.ok(await pixels([255, 222, 110], ...everywhere) > 1000);
    console.log("cones light up those whom they see");
    if (picture) await page.screenshot({ path: picture });

    await page.getByLabel("Erase").check();
    await page.getByLabel("Cones").uncheck();
    await drag([640, 345], [640, 375]);
    assert.equal(await pixels(GROUND, 642, 352, 6, 6), 36);
    console.log("walls can be erased");

    await page.getByLabel("Command").check();
    await drag([470, 215], [610, 295]);
    const inBox = (margin) => game.evaluate(({ position: { x, y } }, margin) =>
        x.filter((_, i) => Math.abs(x[i] - 540) <= 70 + margin && Math.abs(y[i] - 255) <= 40 + margin).length, margin);
    const selected = await figure("#selected");
    assert.ok(selected > 50 && selected >= await inBox(0) && selected <= await inBox(3), `${selected} selected`);
    assert.ok(await pixels([255, 255, 255], 460, 205, 160, 100) > selected);
    await page.mouse.click(...onPage(540, 400));
    await skipTo(900);
    // The room that a group may take: 1.6 times the root of its summed squared radii.
    const room = 1.6 * 1.6 * Math.sqrt(selected);
    const arrived = await game.evaluate(({ position: { x, y }, selected, rest }, room) =>
        selected.indices.filter((i) => rest[i] >= 1 && Math.hypot(x[i] - 540, y[i] - 400) < room).length, room);
    assert.ok(arrived > 0.9 * selected, `${arrived} of ${selected} arrived`);
    assert.ok(await pixels([255, 255, 255], 500, 360, 80, 80) > 0.9 * selected);
    assert.equal(await game.evaluate((game) => game.orders.flatMap((order) => [...order.members]).length), 20000);
    console.log(`${arrived} of ${selected} selected agents have obeyed a move order`);

    await page.getByLabel("Foresight").check();
    await page.getByLabel("Pause").uncheck();
    await page.waitForFunction((game) => game.ticks > 902 && game.hasForesight, game);
    console.log("it plays on, with foresight");
}
