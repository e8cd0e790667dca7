import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, dividedMap, fails, floats, refuses, same, SEEDS, swt, uints } from "./helpers.js";

const isSet = (fog, bits, x, y) => (bits[y * fog.wordsPerRow + (x >> 5)] >>> (x & 31) & 1) === 1;

test("a fog's texture, image, bits and hits agree, on maps of any size", () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
        const roll = dice(seed), width = 30 + roll(110), height = 9 + roll(30), area = width * height;
        const tiles = seed % 2 ? new Uint8Array(area + 5) : swt.bytes(area);
        const fog = swt.fog({ tiles, width, height, originX: -9, tileSize: 2 }, 2);
        tiles.forEach((_, i) => (tiles[i] = +(roll(9) === 0)));
        const position = swt.vectors(5), centres = swt.vectors(area), teams = uints(1, 2, 1, 2, 1);
        for (let tick = 0; tick < 2; tick++) {
            for (let i = 0; i < 5; i++) [position.x[i], position.y[i]] = [2 * roll(width) - 8, 2 * roll(height) + 1];
            fog.reveal({ position, range: 7, teams });
        }
        for (let i = 0; i < area; i++) [centres.x[i], centres.y[i]] = [2 * (i % width) - 8, 2 * Math.floor(i / width) + 1];
        const [seen, explored] = [new Uint32Array(fog.wordsPerRow * height), swt.uints(fog.wordsPerRow * height)];
        const texture = new Uint8Array(area), image = new Uint8ClampedArray(4 * area).fill(9), hits = swt.hits(area);
        fog.bits(seen, explored, 2);
        fog.texture(texture, 2, 100);
        fog.image(image, 2, 100);
        fog.inSight(hits, centres, 2);
        assert.equal(new Set(texture).size, 3);
        texture.forEach((shade, i) => {
            const x = i % width, y = Math.floor(i / width);
            same([isSet(fog, seen, x, y), hits.has(i), isSet(fog, explored, x, y), image[4 * i], image[4 * i + 3]],
                [shade === 255, shade === 255, shade > 0, 9, 255 - shade]);
        });

        const copy = swt.fog({ tiles, width, height }), pixels = new Uint8Array(area);
        copy.setExplored(explored);
        copy.texture(pixels);
        assert.deepEqual(pixels, texture.map((shade) => shade && 128));
        copy.setExplored(null);
        copy.texture(pixels);
        assert.ok(!pixels.some(Boolean));
        copy.copyFrom(fog);
        copy.texture(pixels, 2, 100);
        assert.deepEqual(pixels, texture);
    }
});

test("walls, cones, layers and heights decide what is seen", () => {
    const map = dividedMap(), fog = swt.fog(map), hits = swt.hits(3), places = { x: floats(0.5, 3.5, 6.5), y: 1.5 };
    const sees = (more) => {
        fog.reveal({ position: { x: 2.5, y: 1.5 }, range: Infinity, ...more });
        fog.inSight(hits, places);
        return [...hits];
    };
    same(sees(), [0, 1]);
    same(sees({ facing: { x: 1, y: 0 }, halfAngle: 1 }), [1]);
    same(sees({ position: { x: 7.5, y: 1.5 }, adds: true }), [1, 2]);
    same(sees({ layers: 2 }), [0, 1, 2]);
    same(sees({ wallHeights: { 1: 1 }, eyeHeight: 2 }), [0, 1, 2]);
    same(sees({ wallHeights: [0, 3], eyeHeight: 2 }), [0, 1]);
    same(sees({ ground: new Float32Array(64).map((_, i) => i % 8 === 0 ? 5 : 0), eyeHeight: 2 }), [1]);
    same(sees({ map: { ...map, layersOf: { 1: 0 } } }), [0, 1, 2]);
    fails(() => sees({ wallHeights: [0], eyeHeight: 2 }), "TILE_VALUE");
    map.tiles.fill(0);
    same(sees(), [0, 1, 2]);

    fails(() => sees({ teams: 2 }), "INDEX");
    assert.throws(() => sees({ map: { ...map, width: 4 } }), { name: "SwarmtickError" });
    refuses(() => sees({ ground: new Float32Array(63) }), RangeError, /needs 64/);
    refuses(() => fog.texture(new Uint8Array(63)), RangeError, /needs 64/);
    refuses(() => fog.image(new Uint8Array(255)), RangeError, /needs 256/);
    refuses(() => fog.setExplored(new Uint32Array(15)), RangeError, /needs 16/);
    refuses(() => fog.bits([], null), TypeError, /Uint32Array/);
});
