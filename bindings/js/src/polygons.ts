// The description of a navigation mesh: plain objects and ordinary arrays, which a build copies in.
import type { Call } from "./call.js";
import type { Vector } from "./columns.js";
import * as abi from "./generated/abi.js";

/** Vertices that are read one by one, such as a three.js `BufferAttribute`, interleaved or not. */
export interface VertexAttribute {
    readonly count: number;
    getX(i: number): number;
    getY(i: number): number;
    getZ(i: number): number;
}

/** A jump, a drop or a ladder. Its ends move to the nearest points of the mesh. */
export interface Link {
    from: Vector<number>;
    to: Vector<number>;
    /** It then leads only from `from` to `to`. */
    oneWay?: boolean;
    /** By default its length. */
    cost?: number;
    layers?: number;
    door?: number;
}

/** A box that stands on the mesh, such as a crate or a door that the bake left out. */
export interface Obstacle {
    centre: Vector<number>;
    /** Add the agents' radius to those on the ground plane. */
    halfSize: Vector<number>;
    /** About the up axis, from the first other axis to the second. */
    angle?: number;
    /** Those whom it stops. By default, or with 0, all. */
    layers?: number;
    door?: number;
}

/** Pass them as they come: in either winding, unwelded, with T-junctions and slivers. */
export interface Polygons {
    /** As x, y, z, x, y, z... or for a flat mesh, x, y, x, y... */
    vertices: ArrayLike<number> | VertexAttribute;
    /** 3 by default, or 2 for a flat mesh. */
    dimensions?: 2 | 3;
    /** Indices of vertices, one convex polygon after another. By default, the vertices in turn. */
    corners?: ArrayLike<number> | null;
    /** Of each polygon. By default all are triangles. */
    sides?: ArrayLike<number>;
    /** `UP_Y` by default. */
    upAxis?: number;
    /** Edges that lie along each other are joined if their heights differ by no more than this. */
    stepHeight?: number;
    /** For each polygon, the cost of a unit of distance: 1e-6 to 1e6, and 1 by default. */
    costs?: ArrayLike<number>;
    /** For each polygon. One with layers is a wall to the agents and queries that share a bit. */
    layers?: ArrayLike<number>;
    /** For each polygon, 0 or the number of its door. */
    doors?: ArrayLike<number>;
    links?: readonly Link[];
    obstacles?: readonly Obstacle[];
    /** Triangles that follow the ground more closely, such as Recast's. Only their heights count. */
    detailVertices?: ArrayLike<number> | VertexAttribute;
    detailCorners?: ArrayLike<number> | null;
}

const KEYS = new Set<keyof Polygons>(["vertices", "dimensions", "corners", "sides", "upAxis", "stepHeight", "costs",
    "layers", "doors", "links", "obstacles", "detailVertices", "detailCorners"]);
const LINK_KEYS = new Set<keyof Link>(["from", "to", "oneWay", "cost", "layers", "door"]);
const OBSTACLE_KEYS = new Set<keyof Obstacle>(["centre", "halfSize", "angle", "layers", "door"]);
const layout = abi.swt_polygons;

/** Copies `count` numbers, each as `read` checks it. */
function copyNumbers(call: Call, array: ArrayLike<number>, name: string, count: number,
    type: new (length: number) => Float32Array | Uint32Array | Uint8Array,
    read: (value: unknown) => number): number {
    const copy = new type(call.needed(call.lengthOfArray(array, name), name, count));
    for (let i = 0; i < count; i++) copy[i] = read(array[i]);
    return call.copyOf(copy);
}

function coordinatesOf(vertices: Polygons["vertices"], dimensions: number): ArrayLike<number> {
    if (typeof vertices !== "object" || vertices === null || !("getX" in vertices)) return vertices;
    const axes = (["getX", "getY", "getZ"] as const);
    return Float32Array.from({ length: dimensions * vertices.count },
        (_, i) => vertices[axes[i % dimensions]](Math.floor(i / dimensions)));
}

/** Writes a swt_vec_in, and gives the number of vertices. */
function writeVertices(call: Call, vertices: Polygons["vertices"], name: string, dimensions: number,
    at: number): number {
    const coordinates = coordinatesOf(vertices, dimensions), length = call.lengthOfArray(coordinates, name);
    if (length % dimensions !== 0) call.refuse(RangeError, name, `must have ${dimensions} numbers for each vertex`);
    const first = copyNumbers(call, coordinates, name, length, Float32Array, (value) => call.number(value, name));
    for (let axis = 0; axis < dimensions; axis++) {
        call.setWord(at + axis * abi.swt_in.sizeof + abi.swt_in.data, first + 4 * axis);
        call.setWord(at + axis * abi.swt_in.sizeof + abi.swt_in.stride, 4 * dimensions);
    }
    return length / dimensions;
}

/** Stores their address, and gives their number. */
function writeCorners(call: Call, corners: Polygons["corners"], name: string, vertexCount: number,
    at: number): number {
    corners ??= new Uint32Array(vertexCount).map((_, i) => i);
    const count = call.lengthOfArray(corners, name);
    call.setWord(at, copyNumbers(call, corners, name, count, Uint32Array, (value) => call.whole(value, name)));
    return count;
}

function writePoint(call: Call, point: Vector<number>, name: string, dimensions: number, at: number): void {
    call.expectObject(point, name);
    if (dimensions === 2 && point.z !== undefined) call.fail("UNEXPECTED_Z", `${name} has a z, but the mesh is flat`);
    call.setFloat(at, call.number(point.x, `${name}.x`));
    call.setFloat(at + 4, call.number(point.y, `${name}.y`));
    call.setFloat(at + 8, dimensions === 3 ? call.number(point.z, `${name}.z`) : 0);
}

function writeLinks(call: Call, links: readonly Link[], dimensions: number): number {
    const members = abi.swt_link, first = call.temporary(call.lengthOfArray(links, "links") * members.sizeof);
    for (const [i, link] of links.entries()) {
        const at = first + i * members.sizeof;
        call.expectObject(link, "a link", LINK_KEYS);
        writePoint(call, link.from, "from", dimensions, at + members.from_x);
        writePoint(call, link.to, "to", dimensions, at + members.to_x);
        call.setWord(at + members.one_way, call.flag(link.oneWay ?? false, "oneWay"));
        call.setFloat(at + members.cost, call.number(link.cost ?? 0, "cost"));
        call.setWord(at + members.layers, call.bitSet(link.layers ?? 0, "layers"));
        call.setWord(at + members.door, call.whole(link.door ?? 0, "door"));
    }
    return first;
}

function writeObstacles(call: Call, obstacles: readonly Obstacle[], dimensions: number): number {
    const members = abi.swt_obstacle;
    const first = call.temporary(call.lengthOfArray(obstacles, "obstacles") * members.sizeof);
    for (const [i, obstacle] of obstacles.entries()) {
        const at = first + i * members.sizeof;
        call.expectObject(obstacle, "an obstacle", OBSTACLE_KEYS);
        writePoint(call, obstacle.centre, "centre", dimensions, at + members.x);
        writePoint(call, obstacle.halfSize, "halfSize", dimensions, at + members.half_x);
        call.setFloat(at + members.angle, call.number(obstacle.angle ?? 0, "angle"));
        call.setWord(at + members.layers, call.bitSet(obstacle.layers ?? 0, "layers"));
        call.setWord(at + members.door, call.whole(obstacle.door ?? 0, "door"));
    }
    return first;
}

/** The members that have a value for each polygon. */
function writeAttributes(call: Call, { sides, costs, layers, doors }: Polygons, cornerCount: number, at: number): void {
    if (sides == null && cornerCount % 3 !== 0)
        call.refuse(RangeError, "triangles", `need three corners each, and there are ${cornerCount}`);
    const count = sides == null ? cornerCount / 3 : call.lengthOfArray(sides, "sides");
    call.setWord(at + layout.polygon_count, count);
    if (sides != null)
        call.setWord(at + layout.sides,
            copyNumbers(call, sides, "sides", count, Uint8Array, (value) => call.whole(value, "sides", 255)));
    if (costs != null)
        call.setWord(at + layout.costs,
            copyNumbers(call, costs, "costs", count, Float32Array, (value) => call.number(value, "costs")));
    if (layers != null)
        call.setWord(at + layout.layers,
            copyNumbers(call, layers, "layers", count, Uint32Array, (value) => call.bitSet(value, "layers")));
    if (doors != null)
        call.setWord(at + layout.doors,
            copyNumbers(call, doors, "doors", count, Uint32Array, (value) => call.whole(value, "doors")));
}

/** @internal */
export function writePolygons(call: Call, polygons: Polygons): number {
    const at = call.options(polygons, "polygons", KEYS, layout.sizeof);
    const { detailVertices, detailCorners } = polygons, dimensions = polygons.dimensions ?? 3;
    if (dimensions !== 2 && dimensions !== 3) call.refuse(RangeError, "dimensions", "must be 2 or 3");
    const vertexCount = writeVertices(call, polygons.vertices, "vertices", dimensions, at + layout.vertices);
    const cornerCount = writeCorners(call, polygons.corners, "corners", vertexCount, at + layout.corners);
    call.setWord(at + layout.vertex_count, vertexCount);
    call.setWord(at + layout.corner_count, cornerCount);
    writeAttributes(call, polygons, cornerCount, at);
    call.setWord(at + layout.up_axis, call.whole(polygons.upAxis ?? 0, "upAxis"));
    call.setFloat(at + layout.step_height, call.number(polygons.stepHeight ?? 0, "stepHeight"));

    const links = polygons.links ?? [], obstacles = polygons.obstacles ?? [];
    call.setWord(at + layout.links, writeLinks(call, links, dimensions));
    call.setWord(at + layout.link_count, links.length);
    call.setWord(at + layout.obstacles, writeObstacles(call, obstacles, dimensions));
    call.setWord(at + layout.obstacle_count, obstacles.length);
    if (detailVertices != null || detailCorners != null) {
        const count = writeVertices(call, detailVertices!, "detailVertices", 3, at + layout.detail_vertices);
        call.setWord(at + layout.detail_vertex_count, count);
        call.setWord(at + layout.detail_corner_count,
            writeCorners(call, detailCorners, "detailCorners", count, at + layout.detail_corners));
    }
    return at;
}
