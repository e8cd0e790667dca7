// Someone at the demo, with a mouse or with fingers. They wait on ticks and frames, never on time.
import { chromium } from "playwright-core";

/** With WebGL in software, so that it needs no GPU. */
export const launch = (executablePath) =>
    chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });

/** Lets a test learn when the game's worker has answered all that the page has asked. Runs in the page. */
function addEcho() {
    globalThis.Worker = class extends Worker {
        constructor(...options) {
            super(...options);
            let heard;
            this.addEventListener("message", (event) =>
                event.data === "echo" && (event.stopImmediatePropagation(), heard()));
            globalThis.echo = () => new Promise((resolve) => {
                heard = resolve;
                this.postMessage(["snapshot", "echo"]);
            });
        }
    };
}

/** Points are in tiles, and pixels in CSS pixels. */
class Player {
    /** Errors that the page has thrown or logged. */
    faults = [];

    async open(browser) {
        const page = this.page = await browser.newPage(this.device);
        page.setDefaultTimeout(120_000);
        page.on("pageerror", (error) => this.faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
        this.devTools = await page.context().newCDPSession(page);
        await page.addInitScript(addEcho);
    }

    /** Waits for the demo to start, and pauses it. */
    async join() {
        await this.page.waitForSelector("body:not([data-state=loading])", { state: "attached" });
        const failure = await this.page.textContent("#status"), [worker] = this.page.workers();
        if (failure) throw new Error(failure);
        await worker.evaluate(() => addEventListener("message", ({ data }) => data[1] === "echo" && postMessage("echo")));
        this.worker = await worker.evaluateHandle(async () => ({ running: await import("./worker.js") }));
        this.main = await this.page.evaluateHandle(async () => ({ running: await import("./main.js") }));
        await this.press("Pause");
    }

    /** Waits until the page shows the game as it is. */
    settle() {
        return this.main.evaluate(async ({ running: { playback } }) => {
            await globalThis.echo();
            playback.playhead = playback.newest.ticks;
            await new Promise(requestAnimationFrame);
        });
    }

    /** Gives `f(game, value)`, which runs in the worker. */
    async inGame(f, value) {
        await this.settle();
        return this.worker.evaluate(({ running }, [f, value]) => (0, eval)(f)(running.game, value), [String(f), value]);
    }

    /** Plays on without drawing, which in software costs more than the ticks. */
    async skip(ticks) {
        await this.inGame((game, ticks) => { while (ticks-- > 0) game.tick(); }, ticks);
        await this.page.dispatchEvent("#pause", "change");
        await this.settle();
    }

    pixelOf(point) {
        return this.main.evaluate(({ running }, point) => running.camera.toScreen(point), point);
    }

    scale() {
        return this.main.evaluate(({ running }) => running.camera.scale);
    }

    async figure(id) {
        return Number((await this.page.textContent(`#${id}`)).replace(",", ""));
    }

    /** The text and the pixel of each marker. */
    markers() {
        return this.page.locator(".marker").evaluateAll((markers) =>
            markers.map((marker) => ({ text: marker.textContent, x: marker.getScreenCTM().e, y: marker.getScreenCTM().f })));
    }

    /** For each colour, how many pixels of a screenshot have it, or nearly. */
    async countPixels(colours, clip) {
        const png = await this.page.screenshot({ clip: clip ?? await this.page.locator("#stage").boundingBox() });
        return this.page.evaluate(async ([png, colours]) => {
            const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context.drawImage(image, 0, 0);
            const { data } = context.getImageData(0, 0, image.width, image.height);
            return colours.map((colour) => {
                let count = 0;
                for (let i = 0; i < data.length; i += 4)
                    count += colour.every((part, c) => Math.abs(data[i + c] - part) < 24);
                return count;
            });
        }, [png.toString("base64"), colours]);
    }

    /** Presses the control with this label, where it is on the screen. */
    async press(label) {
        const { x, y, width, height } = await this.page.locator("form").getByText(label, { exact: true }).boundingBox();
        await this.trace([{ x: x + width / 2, y: y + height / 2 }]);
    }

    async tap(point, slip = 0) {
        const { x, y } = await this.pixelOf(point);
        await this.trace(slip ? [{ x, y }, { x: x + slip, y }] : [{ x, y }]);
    }

    async drag(from, to) {
        await this.trace([await this.pixelOf(from), await this.pixelOf(to)]);
    }
}

export class MousePlayer extends Player {
    device = { viewport: { width: 1000, height: 640 } };
    /** How far a press may slip, in pixels. */
    slip = 4;

    /** Presses at the first pixel, moves through the others, and lets go. */
    async trace([first, ...others], button = "left") {
        const { mouse } = this.page;
        await mouse.move(first.x, first.y);
        await mouse.down({ button });
        for (const { x, y } of others) await mouse.move(x, y);
        await mouse.up({ button });
        await this.settle();
    }

    pan(from, to) {
        return this.trace([from, to], "right");
    }

    async zoomIn({ x, y }) {
        await this.page.mouse.move(x, y);
        await this.page.mouse.wheel(0, -400);
        await this.settle();
    }

    async deselect() {
        await this.page.keyboard.press("Escape");
        await this.settle();
    }
}

export class TouchPlayer extends Player {
    device = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
    slip = 10;

    /** Each step lists the pixels of the fingers that are down. They all lift at the end. */
    async touch(...steps) {
        let down = [];
        for (const step of [...steps, []]) {
            const points = step.map((pixel, id) => ({ ...pixel, id })), lifts = points.length < down.length;
            await this.devTools.send("Input.dispatchTouchEvent", {
                type: lifts ? "touchEnd" : points.length > down.length ? "touchStart" : "touchMove",
                touchPoints: lifts ? down.slice(points.length) : points,
            });
            down = points;
        }
        await this.settle();
    }

    trace(pixels) {
        return this.touch(...pixels.map((pixel) => [pixel]));
    }

    pan(from, to) {
        return this.touch([fingers(from, 30)[0]], fingers(from, 30), fingers(to, 30));
    }

    /** One finger stays down a little longer, as it does in life. */
    zoomIn(at) {
        return this.touch([fingers(at, 30)[0]], fingers(at, 30), fingers(at, 70), [fingers(at, 70)[0]]);
    }

    deselect() {
        return this.press("All");
    }
}

const fingers = ({ x, y }, reach) => [{ x: x - reach, y }, { x: x + reach, y }];
