// Takes the picture for docs/web.png. Its time of a tick is real, so run it on an idle machine.
// node test/demo/picture.js CHROMIUM PICTURE
import { serve } from "../serve.js";
import { launch, MousePlayer } from "./player.js";

const [executablePath, path] = process.argv.slice(2), { server, demo } = await serve();
const browser = await launch(executablePath), player = new MousePlayer();
await player.open(browser);
const { page } = player;
await page.goto(demo);
await player.join();
await player.press("Reset");
await player.skip(240);

// The last ticks are the ones that are timed. Drawing in software would slow them, so no frame is drawn.
await player.main.evaluate(({ running: { playback } }) => new Promise((resolve) => {
    const pause = document.querySelector("#pause"), still = playback.play(performance.now());
    playback.play = () => {
        if (playback.newest.ticks < 320) return still;
        delete playback.play;
        pause.click();
        resolve();
        return still;
    };
    pause.click();
}));
await page.setViewportSize({ width: 1440, height: 900 });
await player.settle();
await page.mouse.move(0, 0);
await page.locator("#pause").evaluate((pause) => (pause.checked = false));
await page.screenshot({ path, animations: "disabled" });
await browser.close();
server.close();
