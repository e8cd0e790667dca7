// What the demo shows, and where. The first test opens it, and leaves it paused for all the rest.
import assert from "node:assert/strict";
import { it } from "node:test";

const ARMIES = [[255, 184, 77], [86, 194, 255], [111, 240, 180], [199, 155, 255]], RAIDERS = [255, 90, 95];

/** Where every part of the page is. */
const layoutOf = (page, query = "h1, #about, dl div, #stage, #hint, #legend, button, label") =>
    page.locator(query).evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

export function testPage(player, address) {
    let loadingLayout;

    it("says what the library is while it loads", async () => {
        const { page } = player, held = new Promise((resolve) => page.route("**/worker.js", resolve, { times: 1 }));
        await page.goto(address, { waitUntil: "domcontentloaded" });
        const download = await held;
        assert.match(await page.innerText("body"), /swarmtick.*library of routes, crowds and fog of war.*Loading/s);
        loadingLayout = await layoutOf(page);
        await download.continue();
        await player.join();
        assert.doesNotMatch(await page.innerText("body"), /Loading/);
    });

    it("starts by itself, and shows four armies, the time of a tick and what to do", async () => {
        assert.ok(await player.inGame((game) => game.moving.count) > 10_000);
        for (const count of await player.countPixels(ARMIES)) assert.ok(count > 1000, `${count} pixels of an army`);
        const text = await player.page.innerText("body");
        assert.match(text, /units\s+21,000/);
        assert.match(text, /ms a tick\s+[1-9]/);
        assert.match(text, player.device.hasTouch ? /Tap anywhere/ : /Click anywhere/);
        assert.match(text, /Fog of war: /);
    });

    it("pauses and plays on", async () => {
        const ticks = () => player.inGame((game) => game.ticks), pausedAt = await ticks();
        assert.equal(await ticks(), pausedAt);
        await player.press("Pause");
        await player.press("Pause");
        assert.ok(await ticks() > pausedAt);
    });

    it("keeps its layout, whatever the figures and hints", async () => {
        assert.deepEqual(await layoutOf(player.page), loadingLayout);
        for (const text of ["0", "888.8", "20,000"]) {
            const moved = await player.page.locator("dd, #hint").evaluateAll((figures, text) => {
                for (const figure of figures) figure.textContent = text;
                return figures.filter((figure) => figure.scrollWidth > figure.clientWidth).length;
            }, text);
            assert.equal(moved, 0, `${text} fits`);
        }
        assert.deepEqual(await layoutOf(player.page), loadingLayout);
    });

    it("fills the window either way up, with every control and army in it", async () => {
        const { page, device: { viewport } } = player;
        for (const { width, height } of [{ width: viewport.height, height: viewport.width }, viewport]) {
            await page.setViewportSize({ width, height });
            await player.settle();
            assert.deepEqual(await page.locator("#field").boundingBox(), { x: 0, y: 0, width, height });
            assert.deepEqual(await page.evaluate(() => {
                const { scrollWidth, scrollHeight } = document.documentElement, field = document.querySelector("#field");
                return [scrollWidth, scrollHeight, field.width, field.height];
            }), [width, height, width, height]);
            for (const { left, top, right, bottom } of await layoutOf(page))
                assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, `${[left, top, right, bottom]}`);

            const stage = await page.locator("#stage").boundingBox();
            for (const { top, right } of await layoutOf(page, "form div"))
                assert.ok(top >= stage.y + stage.height || right <= stage.x, "no control is on the stage");
            const [a, b] = [await player.pixelOf({ x: 30, y: 14 }), await player.pixelOf({ x: 226, y: 130 })];
            const shares = [Math.abs(a.x - b.x) / stage.width, Math.abs(a.y - b.y) / stage.height];
            assert.ok(Math.max(...shares) > 0.75 && Math.max(...shares) <= 1, `the camps span ${shares} of the stage`);
        }
    });

    it("keeps the fog, the raiders and their count in step while paused", async () => {
        const look = async () => [await player.figure("seen"), (await player.countPixels([RAIDERS]))[0]];
        await player.press("Reset");
        await player.pan(await player.pixelOf({ x: 60, y: 72 }), await player.pixelOf({ x: 100, y: 72 }));
        // The camps see part of the bands at the island's ends, until a wall is in the way.
        const [seen, pixels] = await look();
        assert.ok(seen > 0 && seen < 1000 && pixels > 0, `${seen} seen, in ${pixels} pixels`);
        await player.press("Fog");
        const [all, allPixels] = await look();
        assert.ok(all === 1000 && allPixels > 1.5 * pixels, `${all} seen, in ${allPixels} pixels`);
        await player.press("Fog");
        assert.deepEqual(await look(), [seen, pixels]);

        await player.press("Wall");
        await player.drag({ x: 28, y: 30 }, { x: 28, y: 70 });
        const [fewer, fewerPixels] = await look();
        assert.ok(fewer < seen && fewerPixels < pixels, `${fewer} seen, in ${fewerPixels} pixels`);
        await player.press("Select");
    });
}
