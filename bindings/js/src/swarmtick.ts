import { Agents } from "./agents.js";
import { type ArrayType, type TypedArray, uncloneable } from "./arrays.js";
import { Call, EACH } from "./call.js";
import type { Vector, VectorInput, VectorOutput } from "./columns.js";
import { Fog } from "./fog.js";
import { type Exports, swt_tile_map } from "./generated/abi.js";
import { Kernels } from "./generated/methods.js";
import { type Crowd, writeCrowd } from "./generated/options.js";
import { Grid } from "./grid.js";
import type { Heap } from "./heap.js";
import { Hits } from "./hits.js";
import { type Ground, type Shapes, type TileMap, writeMap, writeShapes } from "./level.js";
import { Lists, Pairs, Paths } from "./lists.js";
import { Mesh } from "./mesh.js";
import { type Level, Nav } from "./nav.js";
import type { Polygons } from "./polygons.js";
import { Resource } from "./resource.js";
import { Flow, type Route, RouteWork, Terrain } from "./routes.js";
import { Walls } from "./walls.js";

/**
 * One instance of the library, with its own memory.
 *
 * A kernel takes its outputs, then its inputs, then a `count`, which by default is the length of
 * its first array. An output may be exactly an input. A call that throws has written nothing.
 */
export class Swarmtick extends Kernels {
    readonly #allocated = new WeakSet<object>();

    /** @internal */
    constructor(wasm: WebAssembly.Exports, heap: Heap) {
        super(new Call(wasm as unknown as Exports, heap, { Grid, Walls, Mesh }));
    }

    /** Such as "2.0.0". */
    get version(): string {
        const version = this.call.wasm.swt_version();
        return [version / 10000, (version / 100) % 100, version % 100].map(Math.floor).join(".");
    }

    /** The back end in use. Both give the same bits. */
    get backend(): "wasm" | "scalar" {
        return this.call.text(this.call.wasm.swt_backend()) as "wasm" | "scalar";
    }

    set backend(name: "wasm" | "scalar") {
        const { call } = this;
        call.begin("backend");
        call.finish(call.wasm.swt_use_backend(call.copyOf(new TextEncoder().encode(`${name}\0`))));
    }

    /** The size that the module's memory has grown to. */
    get memoryBytes(): number {
        return this.call.heap.end;
    }

    /** The size that it may grow to. */
    get maxBytes(): number {
        return this.call.heap.maxBytes;
    }

    /** Whether every kernel, builder and query gives the same bits here as on every other platform. */
    selfTest(): boolean {
        return this.call.wasm.swt_self_test() === 0;
    }

    /** Zeros in the module's memory. The array stays valid until it is freed, however that grows. */
    floats(length: number): Float32Array {
        return this.#allocate(Float32Array, length);
    }

    /** As `floats`, for indices, counts and bit sets. */
    uints(length: number): Uint32Array {
        return this.#allocate(Uint32Array, length);
    }

    /** As `floats`, for positions in a large world. */
    doubles(length: number): Float64Array {
        return this.#allocate(Float64Array, length);
    }

    /** As `floats`, for the tiles of a map. Calls then read them in place. */
    bytes(length: number): Uint8Array {
        return this.#allocate(Uint8Array, length);
    }

    /** An array of `floats` for each axis. */
    vectors(length: number, dimensions?: 2): Vector<Float32Array>;
    vectors(length: number, dimensions: 3): Required<Vector<Float32Array>>;
    vectors(length: number, dimensions = 2): Vector<Float32Array> {
        if (dimensions !== 2 && dimensions !== 3) throw new RangeError("A vector has 2 or 3 dimensions");
        const plane = { x: this.floats(length), y: this.floats(length) };
        return uncloneable(dimensions === 3 ? { ...plane, z: this.floats(length) } : plane);
    }

    /** The orders and states of up to `length` agents, who are all idle. */
    agents(length: number): Agents {
        return new Agents(this.call, length);
    }

    /** Room for the answer of a test on up to `capacity` agents. */
    hits(capacity: number): Hits {
        this.call.begin("hits");
        return new Hits(this.call, this.call.whole(capacity, "capacity"));
    }

    /** For a grid's `lists` and `touching` to fill. */
    lists(): Lists {
        return new Lists(this.call);
    }

    /** For a grid's `pairs` to fill. */
    pairs(): Pairs {
        return new Pairs(this.call);
    }

    /** For a terrain's `findPaths` to fill. */
    paths(): Paths {
        return new Paths(this.call);
    }

    /** Frees arrays, vectors and objects at once. Those that you drop are collected in time. */
    free(...things: (TypedArray | Vector<TypedArray> | Resource)[]): void {
        for (const thing of things) {
            if (thing instanceof Resource) {
                thing.free();
                continue;
            }
            const arrays = ArrayBuffer.isView(thing) ? [thing] : [thing?.x, thing?.y, thing?.z ?? thing?.x];
            if (!arrays.every((array) => this.#allocated.has(array)))
                throw new TypeError("free: that is not an array that this instance allocated");
            for (const array of arrays) this.call.heap.release(array);
        }
    }

    /** Builds a neighbour grid. A `cellSize` of about the usual range of a query is fastest. */
    grid(positions: VectorInput, cellSize: number, count?: number): Grid {
        return new Grid(this.call).build(positions, cellSize, count);
    }

    /** Builds walls from any mix of segments, boxes, circles and tiles. */
    walls(shapes: Shapes): Walls {
        return new Walls(this.call).build(shapes);
    }

    /** Builds a navigation mesh from the polygons that a baker gave. */
    mesh(polygons: Polygons): Mesh {
        return new Mesh(this.call).build(polygons);
    }

    /** Prepares a map or a mesh for agents that take orders. */
    nav(level: Level): Nav {
        return new Nav(this.call, level);
    }

    /** A fog of war in which nothing has been explored, for the teams of the lowest 1 to 32 bits. */
    fog(map: TileMap, teamCount = 1): Fog {
        return new Fog(this.call, map, teamCount);
    }

    /** Prepares a map or a mesh for many routes and paths. */
    terrain(ground: Ground): Terrain {
        return new Terrain(this.call).build(ground);
    }

    /** Finds the cheapest route, at any angle, from everywhere to any of the goals. */
    route(route: Route): Flow {
        return new Flow(this.call).build(route);
    }

    /** Starts `route`, to be carried on over several ticks. Its terrain must not change meanwhile. */
    beginRoute(route: Route): RouteWork {
        return new RouteWork(this.call, route);
    }

    /**
     * Sets to `value` the tiles that the segments, boxes and circles in `layers` cover, so that one
     * description of a level serves both walls and routes. Layers of 0, the default, are all.
     */
    closeTiles(map: TileMap, shapes: Shapes, value = 1, layers = 0): void {
        const { call } = this;
        call.begin("closeTiles");
        const at = writeMap(call, map), tiles = call.word(at + swt_tile_map.tiles);
        call.check(call.wasm.swt_close_tiles(tiles, at, writeShapes(call, shapes),
            call.bitSet(layers, "layers"), call.whole(value, "value", 255)));
        map.tiles.set(call.heap.bytes.subarray(tiles, tiles + map.width * map.height));
        call.finish(0);
    }

    /**
     * Avoids, resolves contacts, slides along walls and moves. `velocity` becomes the way that each
     * went over `dt`. Agents that go further than their radius in a step may pass through each
     * other, though never through a wall.
     */
    crowdStep(crowd: Crowd, dt: number, count?: number): void {
        const { call } = this;
        call.begin("crowdStep", count);
        const at = writeCrowd(call, crowd), bytes = call.wasm.swt_crowd_bytes(at, call.count) >>> 0;
        call.finish(call.wasm.swt_crowd_step(at, call.scratch(bytes), bytes, call.number(dt, "dt"),
            call.count));
    }

    /**
     * Only the avoiding velocities, for games that move bodies themselves. It changes no state, and
     * ignores `goal`, `rest`, `maxAcceleration` and `blocked`. `out` may be the velocity or the wish.
     */
    crowdAvoid(out: VectorOutput, crowd: Crowd, dt: number, count?: number): void {
        const { call } = this;
        call.begin("crowdAvoid", count);
        const outAt = call.vectorOutput(out, "out", EACH);
        call.onlyReads = true;
        const at = writeCrowd(call, crowd), bytes = call.wasm.swt_crowd_bytes(at, call.count) >>> 0;
        call.finish(call.wasm.swt_crowd_avoid(outAt, at, call.scratch(bytes), bytes,
            call.number(dt, "dt"), call.count));
    }

    #allocate<T extends TypedArray>(type: ArrayType<T>, length: number): T {
        const array = this.call.heap.allocate(type, length);
        this.#allocated.add(array);
        return array;
    }
}
