import { type Call, EACH } from "./call.js";
import { type Bits, countOf, type Input, type VectorInput } from "./columns.js";
import { swt_sight as layout } from "./generated/abi.js";
import { FogQueries } from "./generated/methods.js";
import { type ByTileValue, type TileMap, writeFloatTable, writeMap } from "./level.js";

/** An observer looks from the centre of its tile, which it always sees. Off the map it sees nothing. */
export interface Sight {
    position: VectorInput;
    /** Between the centres of tiles. It may be `Infinity`. */
    range: Input;
    /** Those that it sees for. By default, or with 0, all. */
    teams?: Bits;
    /** With `halfAngle`, a cone. By default an observer sees all round. */
    facing?: VectorInput;
    halfAngle?: Input;
    /** A height for each tile. A tile blocks an observer if its top is above that one's eye. */
    ground?: Float32Array;
    /** Above the ground. By default walls are infinitely tall. */
    wallHeights?: ByTileValue<number>;
    /** Above the ground. It needs `ground` or `wallHeights`. */
    eyeHeight?: Input;
    /** Tiles that share a bit are walls. By default, or with 0, every layer. */
    layers?: number;
    /** Keeps what is seen now, and adds to it. */
    adds?: boolean;
    /** In place of the fog's own, whose size and place it must have. */
    map?: TileMap;
}

const SIGHT_KEYS = new Set<keyof Sight>(["position", "range", "teams", "facing", "halfAngle", "ground",
    "wallHeights", "eyeHeight", "layers", "adds", "map"]);

/**
 * The tiles that each team sees now, and has ever seen. Teams are bits, so allies are joined by `|`,
 * and 0 is all of them. Rows go from the lowest y, as the map's do.
 */
export class Fog extends FogQueries {
    /** In tiles. */
    readonly width: number;
    readonly height: number;
    /** In `bits`, tile (x, y) is bit `x & 31` of word `y * wordsPerRow + (x >> 5)`. */
    readonly wordsPerRow: number;
    readonly #map: TileMap;
    #output: Uint8Array | undefined;

    /** @internal */
    constructor(call: Call, map: TileMap, teamCount: number) {
        super(call);
        call.begin("fog");
        const at = writeMap(call, map), teams = call.whole(teamCount, "teamCount");
        this.buildIn(call.wasm.swt_fog_bytes(at, teams) >>> 0, (out, memory, bytes) =>
            call.wasm.swt_fog_build(out, memory, bytes, at, teams));
        this.#map = map;
        this.width = map.width;
        this.height = map.height;
        this.wordsPerRow = 2 * Math.ceil(map.width / 64);
    }

    /**
     * Makes what these observers see all that is seen now, and adds it to what has been explored.
     * It reads the map's tiles as they are now.
     */
    reveal(sight: Sight, count?: number): void {
        const { call } = this;
        call.begin("reveal", count ?? countOf(sight?.position));
        const at = this.#write(sight), bytes = call.wasm.swt_fog_scratch_bytes(at, call.count) >>> 0;
        call.finish(call.wasm.swt_fog_reveal(this.address, at, call.scratch(bytes), bytes, call.count));
    }

    /**
     * Writes a byte for each tile: 255 if it is seen, or else `dim` if it has been explored, or else
     * 0. That is an `R8` or `LUMINANCE` texture, with an `UNPACK_ALIGNMENT` of 1.
     */
    texture(pixels: Uint8Array | Uint8ClampedArray, teams = 0, dim = 128): void {
        pixels.set(this.#shades("texture", pixels, 1, teams, dim));
    }

    /**
     * Writes only the alpha of RGBA pixels, such as the `data` of an `ImageData`, to be drawn over
     * the map. It is 255 less the `texture`: clear where seen, and opaque where never explored.
     */
    image(pixels: Uint8Array | Uint8ClampedArray, teams = 0, dim = 128): void {
        const shades = this.#shades("image", pixels, 4, teams, dim);
        for (let i = 0; i < shades.length; i++) pixels[4 * i + 3] = 255 - shades[i];
    }

    /** Writes a bit for each tile, in `wordsPerRow * height` words of any array. */
    bits(seen: Uint32Array | null, explored: Uint32Array | null, teams = 0): void {
        const { call } = this, words = this.wordsPerRow * this.height;
        call.begin("bits");
        if (seen != null) this.#expectBits(seen, "seen");
        if (explored != null) this.#expectBits(explored, "explored");
        const seenAt = call.scratch(8 * words), exploredAt = seenAt + 4 * words;
        call.finish(call.wasm.swt_fog_bits(seen ? seenAt : 0, explored ? exploredAt : 0, this.address,
            call.bitSet(teams, "teams")));
        seen?.set(call.heap.words.subarray(seenAt >> 2, exploredAt >> 2));
        explored?.set(call.heap.words.subarray(exploredAt >> 2, (exploredAt >> 2) + words));
    }

    /** Sets what `teams` have explored, from what `bits` gave, or with null to nothing. */
    setExplored(explored: Uint32Array | null, teams = 0): void {
        const { call } = this;
        call.begin("setExplored");
        if (explored !== null) this.#expectBits(explored, "explored");
        const at = explored ? call.scratch(explored.byteLength) : 0;
        if (explored) call.heap.words.set(explored, at >> 2);
        call.finish(call.wasm.swt_fog_set_explored(this.address, at, call.bitSet(teams, "teams")));
    }

    /** Makes it a copy of another of its size, for a snapshot. */
    copyFrom(other: Fog): void {
        const { call } = this;
        call.begin("copyFrom");
        if (call.own(other, Fog, "other").width !== this.width || other.height !== this.height)
            call.refuse(RangeError, "other", "has another size");
        this.copyMemoryOf(other);
    }

    #expectBits(bits: unknown, name: string): void {
        if (!(bits instanceof Uint32Array)) return this.call.refuse(TypeError, name, "must be a Uint32Array");
        this.call.needed(bits.length, name, this.wordsPerRow * this.height);
    }

    /** The texture, in the scratch. */
    #shades(name: string, pixels: unknown, channels: number, teams: number, dim: number): Uint8Array {
        const { call } = this, tiles = this.width * this.height;
        call.begin(name);
        if (!(pixels instanceof Uint8Array || pixels instanceof Uint8ClampedArray))
            return call.refuse(TypeError, "pixels", "must be a Uint8Array or a Uint8ClampedArray");
        call.needed(pixels.length, "pixels", channels * tiles);
        const at = call.scratch(tiles);
        call.finish(call.wasm.swt_fog_texture(at, 0, this.address, call.bitSet(teams, "teams"),
            call.whole(dim, "dim", 255)));
        if (this.#output?.byteOffset !== at) this.#output = call.heap.bytes.subarray(at, at + tiles);
        return this.#output;
    }

    #write(sight: Sight): number {
        const { call } = this, at = call.options(sight, "sight", SIGHT_KEYS, layout.sizeof);
        const { teams, facing, halfAngle, ground, wallHeights, eyeHeight } = sight;
        call.setWord(at + layout.map, writeMap(call, sight.map ?? this.#map));
        call.vectorInput(sight.position, "position", EACH, at + layout.position);
        call.input(sight.range, "range", EACH, at + layout.range);
        if (teams != null) call.bits(teams, "teams", EACH, at + layout.teams);
        if (facing != null) call.vectorInput(facing, "facing", EACH, at + layout.facing);
        if (halfAngle != null) call.input(halfAngle, "halfAngle", EACH, at + layout.half_angle);
        if (eyeHeight != null) call.input(eyeHeight, "eyeHeight", EACH, at + layout.eye_height);
        if (ground != null)
            call.setWord(at + layout.ground, call.anyArray(ground, Float32Array, "ground", this.width * this.height));
        if (wallHeights != null)
            writeFloatTable(call, wallHeights, "wallHeights", Infinity, at + layout.wall_heights,
                at + layout.wall_height_count);
        call.setWord(at + layout.layers, call.bitSet(sight.layers ?? 0, "layers"));
        call.setWord(at + layout.adds, call.flag(sight.adds ?? false, "adds"));
        return at;
    }
}
