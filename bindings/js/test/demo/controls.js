// What taps, drags and keys do.
import assert from "node:assert/strict";
import { it } from "node:test";

const FORT = { x: 128, y: 72 }, STONE = [222, 212, 190];

function assertNear(a, b, most) {
    assert.ok(Math.hypot(a.x - b.x, a.y - b.y) <= most, `${a.x}, ${a.y} is not ${b.x}, ${b.y}`);
}

export function testControls(player) {
    const selected = () => player.inGame((game) => game.selected.count), goals = () => player.inGame((game) => game.goals);
    const fresh = (name, test) => it(name, () => player.press("Reset").then(test));

    fresh("takes a tap that slips as an order to all", async () => {
        for (const slip of [2, player.slip]) {
            const goal = { x: 110 + 3 * slip, y: 72 };
            await player.tap(goal, slip);
            assertNear((await goals()).at(-1), goal, 1);
        }
        assert.equal(await selected(), 0);
        assert.deepEqual((await player.markers()).map(({ text }) => text), ["20,000"]);
    });

    fresh("selects those in a box, sends only them, and lets them go", async () => {
        await player.drag({ x: 30, y: 10 }, { x: 54, y: 60 });
        const count = await selected();
        assert.ok(count > 2300 && count < 2800, `${count} are half an army`);
        assert.match(await player.page.innerText("#hint"), RegExp(`^${count.toLocaleString("en")} selected`));
        assert.deepEqual(await goals(), []);
        await player.tap(FORT);
        assert.equal(await player.figure("moving"), count);
        await player.deselect();
        assert.equal(await selected(), 0);
    });

    fresh("marks every order, until nobody holds it", async () => {
        const orders = { Gold: { x: 100, y: 50 }, Sky: { x: 110, y: 90 }, Mint: { x: 150, y: 60 } };
        for (const [army, goal] of Object.entries(orders)) {
            await player.press(army);
            await player.tap(goal);
        }
        const markers = await player.markers();
        assert.deepEqual(markers.map(({ text }) => text), ["5,000", "5,000", "5,000"]);
        for (const [i, goal] of Object.values(orders).entries()) assertNear(markers[i], await player.pixelOf(goal), 2);
        await player.deselect();
        await player.tap(FORT);
        assert.equal((await player.markers()).length, 1);
    });

    fresh("pans and zooms, and then gives orders where they are meant", async () => {
        const from = await player.pixelOf(FORT), to = { x: from.x + 50, y: from.y - 40 }, scale = await player.scale();
        await player.pan(from, to);
        assertNear(await player.pixelOf(FORT), to, 2);
        await player.zoomIn(to);
        assert.ok(await player.scale() > 2 * scale);
        assertNear(await player.pixelOf(FORT), to, 2);
        await player.press("Pan");
        await player.trace([to, from]);
        await player.press("Select");
        assertNear(await player.pixelOf(FORT), from, 2);
        assert.deepEqual([await goals(), await selected()], [[], 0]);
        await player.trace([from]);
        assertNear((await goals())[0], FORT, 1);
    });

    if (player.device.hasTouch) fresh("keeps a drag through a second finger", async () => {
        const [start, half, end] =
            await Promise.all([[30, 10], [54, 36], [78, 58]].map(([x, y]) => player.pixelOf({ x, y })));
        const stray = await player.pixelOf(FORT), scale = await player.scale();
        await player.touch([start], [half], [half, stray], [half, { x: stray.x + 30, y: stray.y }], [half], [end]);
        assert.deepEqual([await selected(), await goals(), await player.scale()], [5000, [], scale]);
    });
    else fresh("is played by keys alone", async () => {
        const scale = await player.scale();
        await player.page.focus("#field");
        for (const key of ["2", "+", "ArrowRight", "Enter"]) await player.page.keyboard.press(key);
        const [goal] = await goals();
        assert.ok(await selected() === 5000 && await player.scale() > scale && goal.x > FORT.x);
    });

    fresh("builds and erases walls, and resets the scene", async () => {
        const scene = () => player.inGame(({ ticks, map, units, goals, selected }) =>
            [ticks, map.tiles.join(""), units.position.x.join(), goals, selected.count].join());
        const middle = await player.pixelOf({ x: 78, y: 34 }), start = await scene(), scale = await player.scale();
        const patch = { x: middle.x - 9, y: middle.y - 9, width: 18, height: 18 };
        const stone = async () => (await player.countPixels([STONE], patch))[0];
        const stroke = async (tool) => {
            await player.press(tool);
            await player.drag({ x: 78, y: 20 }, { x: 78, y: 50 });
            return stone();
        };
        assert.ok(await stroke("Wall") > 9);
        assert.equal(await stroke("Erase"), 0);
        await stroke("Wall");
        await player.press("Select");
        await player.press("Gold");
        await player.tap(FORT);
        await player.skip(3);
        await player.zoomIn(middle);
        await player.press("Reset");
        assert.ok(await scene() === start);
        assert.deepEqual([await stone(), await player.markers(), await player.scale()], [0, [], scale]);
    });
}
