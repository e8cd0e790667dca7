// How the armies carry out orders. The bounds are wide, so that they hold when the library's bits change.
import assert from "node:assert/strict";
import { it } from "node:test";

/** To spare time, these tests split the first army in two, and step nobody else. */
const STEPPED = 5000, RADIUS = 0.2;
const WALL_X = 54, GATE = { from: 26, to: 42 }, EAST = { x: 118, y: 62 }, WEST = { x: 34, y: 88 };

export function testArmies(player, picture) {
    /** Steps until none is on its way, or for at most that many ticks. Gives every unit. */
    const march = (ticks) => player.inGame(({ nav, units, goalOf }, [ticks, length]) => {
        const all = () => Array.from({ length }, (_, i) =>
            ({ x: units.position.x[i], y: units.position.y[i], order: goalOf[i], state: units.agents.state(i) }));
        for (let tick = 1; tick <= ticks; tick++) {
            nav.step(units, 1 / 60, length);
            if (tick % 100 === 0 && all().every(({ state }) => state === "arrived")) break;
        }
        return all();
    }, [ticks, STEPPED]);
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    let units;

    it("sends two armies through one gate, from either side", async () => {
        await player.press("Reset");
        await player.drag({ x: 30, y: 10 }, { x: WALL_X, y: 60 });
        await player.tap(EAST);
        await player.drag({ x: 80, y: 10 }, { x: WALL_X, y: 60 });
        await player.tap(WEST);
        await player.deselect();
        await player.press("Wall");
        await player.drag({ x: WALL_X, y: GATE.from }, { x: WALL_X, y: 1 });
        await player.drag({ x: WALL_X, y: GATE.to }, { x: WALL_X, y: 143 });
        units = await march(3000);
        const through = units.filter(({ x, order }) => order === 0 ? x > WALL_X : x < WALL_X).length;
        assert.ok(through > 0.99 * STEPPED, `${through} are through`);
    });

    it("stops each army round its goal, and not in a column", () => {
        for (const [order, goal] of [EAST, WEST].entries()) {
            const army = units.filter((unit) => unit.order === order), packed = RADIUS * Math.sqrt(army.length / 0.9);
            const mean = (axis) => army.reduce((sum, unit) => sum + unit[axis], 0) / army.length;
            const centre = { x: mean("x"), y: mean("y") }, offset = distance(centre, goal) / packed;
            const inDisc = army.filter((unit) => unit.state === "arrived" && distance(unit, centre) < 1.3 * packed).length;
            assert.ok(army.length > 2000 && inDisc > 0.97 * army.length, `${inDisc} of ${army.length} rest in a disc`);
            assert.ok(offset < 1, `the goal is ${offset} radii from the disc's centre`);
            const near = army.filter((unit) => unit.state === "arrived" && distance(unit, goal) < 1.6 * packed).length;
            assert.ok(near > 0.95 * army.length, `${near} of ${army.length} rest near the goal`);
        }
    });

    it("stirs only those whom a new wall touches", async () => {
        const stirredBy = async (from, to) => {
            const before = await march(60);
            await player.drag(from, to);
            return (await march(60))
                .filter((unit, i) => before[i].state === "arrived" && distance(unit, before[i]) > RADIUS);
        };
        assert.equal((await stirredBy({ x: 150, y: 60 }, { x: 150, y: 85 })).length, 0);
        const stirred = await stirredBy({ x: EAST.x + 2, y: EAST.y }, { x: EAST.x + 30, y: EAST.y });
        assert.ok(stirred.length > 20 && stirred.length < 1000, `${stirred.length} stirred`);
        assert.ok(stirred.every((unit) => distance(unit, EAST) < 15 && Math.abs(unit.y - EAST.y) < 10));
        const { tiles, width } = await player.inGame(({ map }) => ({ tiles: map.tiles.join(""), width: map.width }));
        for (const { x, y } of await march(0)) assert.equal(tiles[Math.floor(y) * width + Math.floor(x)], "0");
        await player.skip(0);
        if (picture) await player.page.screenshot({ path: picture });
    });

    it("forms the selection up anew when a formation is chosen", async () => {
        const camp = { x: 54, y: 40 };
        await player.press("Reset");
        await player.press("Select");
        await player.drag({ x: 30, y: 10 }, { x: 80, y: 60 });
        await player.tap(camp);
        await player.press("Ring");
        const inHole = (await march(200)).filter((unit) => distance(unit, camp) < 15).length;
        assert.ok(inHole < 100, `${inHole} are in the ring's hole`);
    });
}
