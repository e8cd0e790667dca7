// Descriptions of a level. The library keeps no pointer to them, so they are plain objects and
// ordinary arrays, which a build copies in.
import type { Call } from "./call.js";
import * as abi from "./generated/abi.js";
import { MAX_TILES } from "./generated/constants.js";
import type { Mesh } from "./mesh.js";

/** Where a wall starts and ends along the `upAxis`. By default it is infinitely tall. */
export interface Heights {
    bottom?: number;
    top?: number;
}

export interface Shape extends Heights {
    /** Its layer bits. By default, or with 0, it is in every layer. */
    layers?: number;
}

/** Both sides are walls. One of zero length is a point, which stops round agents. */
export interface Segment extends Shape {
    fromX: number;
    fromY: number;
    toX: number;
    toY: number;
}

/** Solid, and along the axes. The corners may come in either order. */
export interface Box extends Shape {
    minX: number;
    minY: number;
    maxX: number;
    maxY: number;
}

/** Solid. A negative radius counts as 0. */
export interface Circle extends Shape {
    x: number;
    y: number;
    radius: number;
}

/**
 * Indexed by tile value. An array must reach the map's highest value, or the build throws
 * `TILE_VALUE`. An object, such as `{ 3: 2.5 }`, leaves every other value its default.
 */
export type ByTileValue<T> = Readonly<Record<number, T>>;

export interface TileMap {
    /** Row by row, from the lowest y. Any Uint8Array will do, and one from `bytes()` spares a copy. */
    tiles: Uint8Array;
    width: number;
    height: number;
    /** The low corner of the first tile. 0 by default. */
    originX?: number;
    originY?: number;
    /** From 1e-12 to 1e10, and 1 by default. */
    tileSize?: number;
    /** The layer bits of each tile value, where 0 is no wall. By default a value is its bits. */
    layersOf?: ByTileValue<number>;
    /** Of the edge: a wall one tile thick round the map. By default, or with 0, every layer. */
    edgeLayers?: number;
    /** Leaves that wall out, so that rays and movers may leave the map. */
    openEdge?: boolean;
}

/** Any mix of shapes. */
export interface Shapes {
    segments?: readonly Segment[];
    boxes?: readonly Box[];
    circles?: readonly Circle[];
    map?: TileMap;
    tileHeights?: ByTileValue<Heights>;
    /** Such as `UP_Y`. With one, the walls take 3D rays and heed their heights. */
    upAxis?: number;
}

/** What agents walk on. */
export type MapOrMesh = {
    /** Its edge counts as a wall. */
    map: TileMap;
    /** For each value of an open tile, the cost of a unit of distance: 1e-6 to 1e6, and 1 by default. */
    costOf?: ByTileValue<number>;
    mesh?: undefined;
} | {
    /** It has its own costs. */
    mesh: Mesh;
    map?: undefined;
    costOf?: undefined;
};

/** What routes are planned over. */
export type Ground = MapOrMesh & {
    /** Tiles or polygons that share a bit are walls. By default, or with 0, every layer. */
    layers?: number;
    /** Of the widest agent. Routes keep that clear of a map's walls. 0 by default. */
    radius?: number;
};

const MAP_KEYS = new Set(
    ["tiles", "width", "height", "originX", "originY", "tileSize", "layersOf", "edgeLayers", "openEdge"]);
const SHAPES_KEYS = new Set(["segments", "boxes", "circles", "map", "tileHeights", "upAxis"]);
const TILE_VALUES = 256;
const EVERYWHERE: Box = { minX: -1e18, minY: -1e18, maxX: 1e18, maxY: 1e18 };

/** Each kind's coordinates, in C's order, and where its members of swt_shapes are. */
const { swt_shapes: shapesAt } = abi;
const KINDS = {
    segments: { fields: ["fromX", "fromY", "toX", "toY"], at: shapesAt.segments,
        countAt: shapesAt.segment_count, heightsAt: shapesAt.segment_heights },
    boxes: { fields: ["minX", "minY", "maxX", "maxY"], at: shapesAt.boxes,
        countAt: shapesAt.box_count, heightsAt: shapesAt.box_heights },
    circles: { fields: ["x", "y", "radius"], at: shapesAt.circles,
        countAt: shapesAt.circle_count, heightsAt: shapesAt.circle_heights },
};

/** How far it says anything. C would take a length of 0 for any length. */
function lengthOfTable(call: Call, table: ByTileValue<unknown>, name: string): number {
    call.expectObject(table, name);
    const length = "length" in table ? call.whole(table.length, name) : TILE_VALUES;
    if (length === 0) call.refuse(RangeError, name, "is empty");
    return Math.min(length, TILE_VALUES);
}

/** @internal Stores its address at `at`, and its length at `countAt`. */
export function writeFloatTable(call: Call, table: ByTileValue<number>, name: string, usual: number,
    at: number, countAt: number): void {
    const length = lengthOfTable(call, table, name), first = call.temporary(4 * length);
    for (let i = 0; i < length; i++) call.setFloat(first + 4 * i, call.number(table[i] ?? usual, name));
    call.setWord(at, first);
    call.setWord(countAt, length);
}

/** @internal */
export function writeMap(call: Call, map: TileMap): number {
    const layout = abi.swt_tile_map, at = call.options(map, "map", MAP_KEYS, layout.sizeof);
    const { tiles, layersOf } = map;
    const width = call.whole(map.width, "width", MAX_TILES);
    const height = call.whole(map.height, "height", MAX_TILES);
    call.setWord(at + layout.tiles, call.anyArray(tiles, Uint8Array, "tiles", width * height));
    call.setWord(at + layout.width, width);
    call.setWord(at + layout.height, height);
    call.setFloat(at + layout.origin_x, call.number(map.originX ?? 0, "originX"));
    call.setFloat(at + layout.origin_y, call.number(map.originY ?? 0, "originY"));
    call.setFloat(at + layout.tile_size, call.number(map.tileSize ?? 0, "tileSize"));
    call.setWord(at + layout.edge_layers, call.bitSet(map.edgeLayers ?? 0, "edgeLayers"));
    call.setWord(at + layout.open_edge, call.flag(map.openEdge ?? false, "openEdge"));
    if (layersOf != null) {
        const length = lengthOfTable(call, layersOf, "layersOf"), first = call.temporary(4 * length);
        for (let i = 0; i < length; i++) call.setWord(first + 4 * i, call.bitSet(layersOf[i] ?? i, "layersOf"));
        call.setWord(at + layout.layers_of, first);
        call.setWord(at + layout.layers_of_count, length);
    }
    return at;
}

/** Each shape is its coordinates and then its layers. */
function writeRecords(call: Call, shapes: readonly Shape[], kind: keyof typeof KINDS): number {
    if (!Array.isArray(shapes)) call.refuse(TypeError, kind, "must be an array");
    const { fields } = KINDS[kind];
    const floats = new Float32Array(shapes.length * (fields.length + 1));
    const words = new Uint32Array(floats.buffer);
    let next = 0;
    for (const shape of shapes) {
        call.expectObject(shape, `each of ${kind}`);
        for (const field of fields) floats[next++] = call.number(shape[field], field);
        words[next++] = call.bitSet(shape.layers ?? 0, "layers");
    }
    return call.copyOf(floats);
}

/** 0 if all are infinitely tall, since C takes heights only with an up axis. */
function writeHeights(call: Call, all: readonly (Heights | undefined)[]): number {
    if (all.every((heights) => heights?.bottom == null && heights?.top == null)) return 0;
    return call.copyOf(Float32Array.from(all.flatMap((heights) => [
        call.number(heights?.bottom ?? -Infinity, "bottom"),
        call.number(heights?.top ?? Infinity, "top"),
    ])));
}

/** @internal */
export function writeShapes(call: Call, shapes: Shapes): number {
    const at = call.options(shapes, "shapes", SHAPES_KEYS, shapesAt.sizeof);
    const { map, tileHeights } = shapes;
    for (const kind of ["segments", "boxes", "circles"] as const) {
        const list = shapes[kind] ?? [];
        call.setWord(at + KINDS[kind].at, writeRecords(call, list, kind));
        call.setWord(at + KINDS[kind].countAt, list.length);
        call.setWord(at + KINDS[kind].heightsAt, writeHeights(call, list));
    }
    if (map != null) call.setWord(at + shapesAt.map, writeMap(call, map));
    if (tileHeights != null) {
        const table = Array.from({ length: lengthOfTable(call, tileHeights, "tileHeights") }, (_, i) => tileHeights[i]);
        call.setWord(at + shapesAt.tile_heights, writeHeights(call, table));
        call.setWord(at + shapesAt.tile_height_count, table.length);
    }
    call.setWord(at + shapesAt.up_axis, call.whole(shapes.upAxis ?? 0, "upAxis"));
    return at;
}

/** @internal The members that a swt_route and a swt_level have alike. */
export function writeMapOrMesh(call: Call, { map, mesh, costOf }: MapOrMesh, at: number,
    layout: Record<"map" | "mesh" | "cost_of" | "cost_of_count", number>): void {
    if (mesh != null) call.setWord(at + layout.mesh, call.mesh(mesh, "mesh"));
    if (mesh == null || map != null) call.setWord(at + layout.map, writeMap(call, map!));
    if (costOf != null) writeFloatTable(call, costOf, "costOf", 1, at + layout.cost_of, at + layout.cost_of_count);
}

/** @internal The part of a map that has changed. */
export function writeArea(call: Call, area: Box | null | undefined): number {
    return writeRecords(call, [area ?? EVERYWHERE], "boxes");
}
