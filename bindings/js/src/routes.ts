// Terrains, and the paths and fields that are planned over them.
import { Built } from "./built.js";
import { APART, type Call, EACH } from "./call.js";
import { countOf, type VectorInput } from "./columns.js";
import * as abi from "./generated/abi.js";
import { FlowQueries } from "./generated/methods.js";
import { type Box, type Ground, writeArea, writeMapOrMesh } from "./level.js";
import type { Paths } from "./lists.js";
import type { Block } from "./pool.js";

const GROUND_KEYS = new Set(["map", "mesh", "layers", "radius", "costOf"]);
const ROUTE_KEYS = new Set([...GROUND_KEYS, "terrain", "goals", "goalCount", "greatestDistance"]);
const PATH_KEYS = new Set(["unstraightened"]);

/** Fills in that part of the swt_route at `at`. */
function writeGround(call: Call, ground: Ground, at: number): number {
    const layout = abi.swt_route;
    writeMapOrMesh(call, ground, at, layout);
    call.setWord(at + layout.layers, call.bitSet(ground.layers ?? 0, "layers"));
    call.setFloat(at + layout.radius, call.number(ground.radius ?? 0, "radius"));
    return at;
}

export interface PathOptions {
    /** Keeps to the eight directions, between tiles. */
    unstraightened?: boolean;
}

/** A map or a mesh that is prepared for many routes and paths, with one radius and one set of costs. */
export class Terrain extends Built {
    #ground!: Ground;
    /** @internal */
    upAxis = 0;
    /** @internal Counts its changes, since a route under way cannot survive one. */
    edition = 0;

    /** Builds it again, in the same memory if that fits. */
    build(ground: Ground): this {
        const { call } = this;
        call.begin("terrain");
        const at = this.#write(ground);
        this.buildIn(call.wasm.swt_terrain_bytes(at) >>> 0, (out, memory, bytes) =>
            call.wasm.swt_terrain_build(out, memory, bytes, at));
        this.#ground = { ...ground };
        this.upAxis = ground.mesh?.upAxis ?? 0;
        this.edition++;
        return this;
    }

    /**
     * Reads the tiles that `area` touches again, or by default all, after you have changed them in
     * its map. On a mesh it reads the doors again.
     */
    update(area?: Box | null): void {
        const { call } = this;
        call.begin("update");
        const route = this.#write(this.#ground), box = writeArea(call, area);
        call.finish(call.wasm.swt_terrain_update(this.address, route, box));
        this.edition++;
    }

    /**
     * Finds a cheapest eight-way path for each pair of `from` and `to`, and pulls it straight
     * wherever that keeps clear of walls and costs no more. A start in a wall is led out first.
     * On a mesh, a path is the shortest if all polygons cost the same, and else near the cheapest.
     */
    findPaths(paths: Paths, from: VectorInput, to: VectorInput, options?: PathOptions | null,
        count?: number): void {
        const { call } = this, layout = abi.swt_path_options;
        do {
            call.begin("findPaths", count ?? countOf(from, to), APART);
            call.noteMesh(this.upAxis);
            const at = call.options(options ?? {}, "options", PATH_KEYS, layout.sizeof);
            call.setWord(at + layout.unstraightened,
                call.flag(options?.unstraightened ?? false, "unstraightened"));
            const bytes = call.wasm.swt_paths_bytes(this.address, at) >>> 0;
            call.finish(call.wasm.swt_find_paths(
                call.paths(paths, "paths", this.upAxis), call.scratch(bytes), bytes, this.address,
                call.vectorInput(from, "from", EACH), call.vectorInput(to, "to", EACH), at, call.count));
        } while (call.hasGrownResults());
    }

    #write(ground: Ground): number {
        const { call } = this;
        return writeGround(call, ground, call.options(ground, "ground", GROUND_KEYS, abi.swt_route.sizeof));
    }
}

export interface Goals {
    /** One point, or arrays of them. */
    goals: VectorInput;
    /** By default, all of them. */
    goalCount?: number;
    /** Places whose route is longer than this get none. By default there is no limit. */
    greatestDistance?: number;
}

/** Goals, and either a prepared terrain or the ground itself. */
export type Route = Goals & (Ground | { terrain: Terrain });

function terrainOf(route: Route): Terrain | undefined {
    return "terrain" in route ? route.terrain : undefined;
}

/** Begins a call, and writes the route with the scratch that `scratchOf` gives. */
function writeRoute(call: Call, route: Route, scratchOf: (bytes: number) => number): number {
    call.begin("route");
    const layout = abi.swt_route, at = call.options(route, "route", ROUTE_KEYS, layout.sizeof);
    const terrain = terrainOf(route);
    if (terrain) call.setWord(at + layout.terrain, call.own(terrain, Terrain, "terrain").address);
    else writeGround(call, route as Ground, at);
    if (terrain) call.noteMesh(terrain.upAxis);
    const goalCount = call.whole(route.goalCount ?? countOf(route.goals), "goalCount");
    call.vectorInput(route.goals, "goals", goalCount, at + layout.goals);
    call.setWord(at + layout.goal_count, goalCount);
    call.setFloat(at + layout.greatest_distance,
        call.number(route.greatestDistance ?? 0, "greatestDistance"));
    const bytes = call.wasm.swt_route_scratch_bytes(at) >>> 0;
    call.setWord(at + layout.scratch, scratchOf(bytes));
    call.setWord(at + layout.scratch_bytes, bytes);
    return at;
}

/** A field of the cheapest routes from everywhere to some goals. */
export class Flow extends FlowQueries {
    /**
     * Builds it again, in the same memory if that fits. Where a goal is in a wall, off the map or
     * cut off, routes end at the nearest place that can be reached.
     */
    build(route: Route): this {
        const { call } = this, at = writeRoute(call, route, (bytes) => call.scratch(bytes));
        this.buildIn(call.wasm.swt_route_bytes(at) >>> 0, (out, memory, bytes) =>
            call.wasm.swt_route_build(out, memory, bytes, at));
        return this;
    }
}

/** A field that is being built a little each tick. Free it only to abandon it. */
export class RouteWork extends Built {
    #flow: Flow | undefined;
    readonly #field: Block;
    readonly #terrain: Terrain | undefined;
    readonly #edition: number | undefined;

    /** @internal */
    constructor(call: Call, route: Route) {
        super(call);
        const { objects } = call.heap;
        let scratch!: Block, field!: Block;
        try {
            const at = writeRoute(call, route, (bytes) => (scratch = objects.take(bytes)).address);
            field = objects.take(call.wasm.swt_route_bytes(at) >>> 0);
            const out = call.zeroed(4);
            call.finish(call.wasm.swt_route_begin(out, field.address, field.bytes, at));
            this.adopt(scratch, call.word(out));
        } catch (error) {
            objects.release(scratch);
            objects.release(field);
            throw error;
        }
        this.#field = field;
        this.#flow = new Flow(call);
        this.#flow.adopt(field, 0);
        this.#terrain = terrainOf(route);
        this.#edition = this.#terrain?.edition;
    }

    /**
     * Does about `budget` units of work, of which a whole build takes 1 to 4 a tile. Gives the field
     * once it is finished, which frees the work, and until then null.
     */
    advance(budget: number): Flow | null {
        const { call } = this;
        call.begin("advance");
        if (this.#terrain?.address && this.#terrain.edition !== this.#edition)
            call.refuse(TypeError, "the terrain", "has changed since the route was begun");
        const out = call.zeroed(4);
        call.finish(call.wasm.swt_route_advance(out, this.address, call.whole(budget, "budget")));
        if (call.word(out) === 0) return null;
        const flow = this.#flow!;
        flow.adopt(this.#field, call.word(out));
        this.#flow = undefined;
        this.free();
        return flow;
    }

    override free(): void {
        super.free();
        this.#flow?.free();
    }
}
