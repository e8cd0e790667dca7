// Written by tools/generate. Change the headers, not this file.
import {EACH, type Call} from "../call.js";
import {
    type Bits,
    type Input,
    type Output,
    type VectorInput,
    type VectorOutput,
} from "../columns.js";
import type {Agents} from "../agents.js";
import type {Grid} from "../grid.js";
import type {Hits} from "../hits.js";
import type {Mesh} from "../mesh.js";
import type {Walls} from "../walls.js";

/**
 * All state is in these columns, so agents may come and go between ticks, and a copy of the columns
 * is a whole snapshot.
 *
 * An agent whose position is not finite is left as it is, and nobody meets it. Any other value that
 * is NaN, beyond 1e9 in size, or negative where that has no meaning, counts as 0.
 */
export interface Crowd {
    /** advanced in place */
    position: VectorOutput;
    /** advanced in place */
    velocity: VectorOutput;
    /** the velocity that each would like */
    wish?: VectorInput | null;
    /** of its disc */
    radius: Input;
    /** by default the length of the wish, and at least 4 radii a second */
    maxSpeed?: Input | null;
    /** seconds of foresight; by default none */
    horizon?: Input | null;
    /** how far to look for neighbours; by default from the three above */
    range?: Input | null;
    /** the most that one agent meets; 10 by default */
    neighbours?: number | null;
    /**
     * Goals decide who has the way when two groups meet, and where an agent brakes. With `rest`,
     * agents settle round their goal, or where they wish nothing. They get up again if that reason
     * goes, as after a stun. `rest` is 1 or more while an agent is at rest. Set it to 0 with a new
     * order, or to 1 to make the agent stay whatever it wishes; other values are the step's own. An
     * agent whose goal is not finite does not settle.
     */
    goal?: VectorInput | null;
    /** see `goal` */
    rest?: Output | null;
    walls?: Walls | null;
    /**
     * Two who touch share the push by their masses, and one that is four times as heavy has the
     * way. It is 1 by default, and may be any size. With INFINITY, only its like pushes it.
     */
    mass?: Input | null;
    /** of steering and braking, not of pushes; none by default */
    maxAcceleration?: Input | null;
    /**
     * An agent meets those whose `layers` share a bit with its `meets`, and the walls that share
     * one with its `wallLayers`. In each of them 0 is all layers.
     */
    layers?: Bits | null;
    /**
     * An agent meets those whose `layers` share a bit with its `meets`, and the walls that share
     * one with its `wallLayers`. In each of them 0 is all layers.
     */
    meets?: Bits | null;
    /**
     * An agent meets those whose `layers` share a bit with its `meets`, and the walls that share
     * one with its `wallLayers`. In each of them 0 is all layers.
     */
    wallLayers?: Bits | null;
    /**
     * Set by a step to the agents that made under a quarter of the way that they wished, as far as
     * their top speed allows. If its list is too short the step is still taken.
     */
    blocked?: Hits | null;
    /**
     * With a `height`, an agent ignores the walls that are wholly above or below it. Agents still
     * meet each other at any elevation: give each storey its own `layers`. On a mesh there is no
     * `elevation`, and two do not meet if one's feet are above the other's head, by more than the
     * slope of the ground explains. `height` is then by default the mesh's headroom.
     */
    elevation?: Input | null;
    /**
     * With a `height`, an agent ignores the walls that are wholly above or below it. Agents still
     * meet each other at any elevation: give each storey its own `layers`. On a mesh there is no
     * `elevation`, and two do not meet if one's feet are above the other's head, by more than the
     * slope of the ground explains. `height` is then by default the mesh's headroom.
     */
    height?: Input | null;
    /**
     * A velocity on top of the agent's own, which a step makes die away. Add a knock-back to it. It
     * carries the agent `pushTime` times its length, and other agents and walls stop it.
     */
    push?: VectorOutput | null;
    /** in seconds; by default `USUAL_PUSH_TIME`, which is 0.2 */
    pushTime?: Input | null;
    /**
     * For the calls of nav.h. Agents lie `agentStride` bytes apart, and by default one after
     * another. Any step on a mesh keeps their faces in them, which saves time. A step of a nav sets
     * `arrived` to those that became `ARRIVED` or `UNREACHABLE` in it.
     */
    agents?: Agents | null;
    arrived?: Hits | null;
    /**
     * Keeps the agents' centres on a mesh, in place of `walls`. One that is off it, or in a polygon
     * that its `wallLayers` close, is first put on the nearest open point. Vectors are the mesh's
     * own, and speeds are on the ground plane. The up part of a position chooses the floor, and
     * becomes the ground's height. That of a velocity is only written. The others' are not used.
     */
    mesh?: Mesh | null;
}

const CROWD_KEYS = new Set([
    "position",
    "velocity",
    "wish",
    "radius",
    "maxSpeed",
    "horizon",
    "range",
    "neighbours",
    "goal",
    "rest",
    "walls",
    "mass",
    "maxAcceleration",
    "layers",
    "meets",
    "wallLayers",
    "blocked",
    "elevation",
    "height",
    "push",
    "pushTime",
    "agents",
    "arrived",
    "mesh",
]);

/** @internal */
export function writeCrowd(call: Call, given: Crowd): number {
    const at = call.options(given, "crowd", CROWD_KEYS, 332);
    call.vectorOutput(given.position, "position", EACH, at + 4);
    call.vectorOutput(given.velocity, "velocity", EACH, at + 28);
    if (given.wish != null)
        call.vectorInput(given.wish, "wish", EACH, at + 52);
    call.input(given.radius, "radius", EACH, at + 88);
    if (given.maxSpeed != null)
        call.input(given.maxSpeed, "maxSpeed", EACH, at + 100);
    if (given.horizon != null)
        call.input(given.horizon, "horizon", EACH, at + 112);
    if (given.range != null)
        call.input(given.range, "range", EACH, at + 124);
    if (given.neighbours != null)
        call.setWord(at + 136, call.whole(given.neighbours, "neighbours"));
    if (given.goal != null)
        call.vectorInput(given.goal, "goal", EACH, at + 140);
    if (given.rest != null)
        call.output(given.rest, "rest", EACH, at + 176);
    if (given.walls != null)
        call.setWord(at + 184, call.walls(given.walls, "walls"));
    if (given.mass != null)
        call.input(given.mass, "mass", EACH, at + 192);
    if (given.maxAcceleration != null)
        call.input(given.maxAcceleration, "maxAcceleration", EACH, at + 204);
    if (given.layers != null)
        call.bits(given.layers, "layers", EACH, at + 216);
    if (given.meets != null)
        call.bits(given.meets, "meets", EACH, at + 228);
    if (given.wallLayers != null)
        call.bits(given.wallLayers, "wallLayers", EACH, at + 240);
    if (given.blocked != null)
        call.setWord(at + 252, call.hits(given.blocked, "blocked", EACH));
    if (given.elevation != null)
        call.input(given.elevation, "elevation", EACH, at + 256);
    if (given.height != null)
        call.input(given.height, "height", EACH, at + 268);
    if (given.push != null)
        call.vectorOutput(given.push, "push", EACH, at + 280);
    if (given.pushTime != null)
        call.input(given.pushTime, "pushTime", EACH, at + 304);
    if (given.agents != null)
        call.setWord(at + 316, call.agents(given.agents, "agents", EACH));
    if (given.arrived != null)
        call.setWord(at + 324, call.hits(given.arrived, "arrived", EACH));
    if (given.mesh != null)
        call.setWord(at + 328, call.mesh(given.mesh, "mesh"));
    return at;
}

/**
 * The options of a query, which may be null. The agents of the grid that is queried are the
 * targets. Columns and results are indexed as the positions were when the grids were built.
 */
export interface Query {
    /**
     * A grid of those who look. By default, or if it is the same grid, the targets look themselves,
     * and none finds itself.
     */
    observers?: Grid | null;
    /**
     * Each observer's view cone, as in `inCone`. If both are left out, which a uniform 0 also is,
     * they see all round. One without the other is the error `OPTIONS`.
     */
    facing?: VectorInput | null;
    halfAngle?: Input | null;
    /**
     * An observer finds only targets whose `teams` share a bit with its `wanted`. By default a
     * target is in every team. If `wanted` is left out, teams are ignored.
     */
    teams?: Bits | null;
    wanted?: Bits | null;
    /** For `pairs` with another grid as `observers`: their radii. */
    observerRadius?: Input | null;
    /**
     * An observer finds only the targets that `lineOfSight` passes, from it to them, with its
     * `wallLayers`, where 0 means every layer. If either grid is 3D so are the rays, and walls with
     * no upAxis are the error `UNEXPECTED_Z`. Pairs and flocking refuse walls, with the error
     * `OPTIONS`.
     */
    walls?: Walls | null;
    wallLayers?: Bits | null;
    /**
     * With `facing` and `halfAngle`, each observer's view as in `inFieldOfView`. If both are left
     * out the cone is round. One without the other, or both without a cone, is the error `OPTIONS`.
     */
    up?: VectorInput | null;
    halfAngleUp?: Input | null;
}

const QUERY_KEYS = new Set([
    "observers",
    "facing",
    "halfAngle",
    "teams",
    "wanted",
    "observerRadius",
    "walls",
    "wallLayers",
    "up",
    "halfAngleUp",
]);

/** @internal */
export function writeQuery(call: Call, given: Query, targets: number): number {
    const at = call.options(given, "query", QUERY_KEYS, 168);
    if (given.observers != null)
        call.setWord(at + 4, call.grid(given.observers, "observers"));
    if (given.facing != null)
        call.vectorInput(given.facing, "facing", EACH, at + 8);
    if (given.halfAngle != null)
        call.input(given.halfAngle, "halfAngle", EACH, at + 44);
    if (given.teams != null)
        call.bits(given.teams, "teams", targets, at + 56);
    if (given.wanted != null)
        call.bits(given.wanted, "wanted", EACH, at + 68);
    if (given.observerRadius != null)
        call.input(given.observerRadius, "observerRadius", EACH, at + 80);
    if (given.walls != null)
        call.setWord(at + 104, call.walls(given.walls, "walls"));
    if (given.wallLayers != null)
        call.bits(given.wallLayers, "wallLayers", EACH, at + 108);
    if (given.up != null)
        call.vectorInput(given.up, "up", EACH, at + 120);
    if (given.halfAngleUp != null)
        call.input(given.halfAngleUp, "halfAngleUp", EACH, at + 156);
    return at;
}

/**
 * A grid's agents as discs or spheres, indexed as its positions were. null makes them points.
 *
 * The two bounds are optional caps, which can spare a call its pass over the column. Each is from 0
 * to 1e18, or else the error `SIZE`, and 0 is no cap.
 */
export interface Bodies {
    /** an agent with one that is negative, NaN or beyond 1e18 is never hit */
    radius?: Input | null;
    /** by default an agent is in every team */
    teams?: Bits | null;
    /** For shots with a `dt`. One that is NaN or longer than 1e18 counts as zero. */
    velocity?: VectorInput | null;
    /** a wider agent counts as this wide */
    widestRadius?: number | null;
    /** a faster agent counts as this fast */
    topSpeed?: number | null;
}

const BODIES_KEYS = new Set(["radius", "teams", "velocity", "widestRadius", "topSpeed"]);

/** @internal */
export function writeBodies(call: Call, given: Bodies, targets: number): number {
    const at = call.options(given, "bodies", BODIES_KEYS, 72);
    if (given.radius != null)
        call.input(given.radius, "radius", targets, at + 4);
    if (given.teams != null)
        call.bits(given.teams, "teams", targets, at + 16);
    if (given.velocity != null)
        call.vectorInput(given.velocity, "velocity", targets, at + 28);
    if (given.widestRadius != null)
        call.setFloat(at + 64, call.number(given.widestRadius, "widestRadius"));
    if (given.topSpeed != null)
        call.setFloat(at + 68, call.number(given.topSpeed, "topSpeed"));
    return at;
}

/**
 * An area touches nothing if its radius is negative or NaN, or a coordinate is NaN or beyond 1e18.
 * But a box may reach any distance, even an infinite one.
 */
export interface Areas {
    /** of them all */
    shape?: number | null;
    from: VectorInput;
    to?: VectorInput | null;
    radius?: Input | null;
    /**
     * An area touches only agents whose `teams` share a bit with this. If it is left out, teams are
     * ignored.
     */
    wanted?: Bits | null;
    /** for each area, an agent that it leaves out, or `NONE` */
    skipped?: Uint32Array | null;
    /** a mask of the areas in use. The others touch nothing */
    among?: Hits | null;
}

const AREAS_KEYS = new Set(["shape", "from", "to", "radius", "wanted", "skipped", "among"]);

/** @internal */
export function writeAreas(call: Call, given: Areas): number {
    const at = call.options(given, "areas", AREAS_KEYS, 112);
    if (given.shape != null)
        call.setWord(at + 4, call.whole(given.shape, "shape"));
    call.vectorInput(given.from, "from", EACH, at + 8);
    if (given.to != null)
        call.vectorInput(given.to, "to", EACH, at + 44);
    if (given.radius != null)
        call.input(given.radius, "radius", EACH, at + 80);
    if (given.wanted != null)
        call.bits(given.wanted, "wanted", EACH, at + 92);
    if (given.skipped != null)
        call.setWord(at + 104, call.indices(given.skipped, "skipped", EACH));
    if (given.among != null)
        call.setWord(at + 108, call.mask(given.among, "among", EACH));
    return at;
}

/**
 * Discs or spheres that each go straight from `from` to `to`. A shot hits nothing if its radius is
 * negative or NaN, or a coordinate is NaN or beyond 1e18.
 */
export interface Shots {
    from: VectorInput;
    to: VectorInput;
    radius?: Input | null;
    /** as for areas. A shot passes through the other agents */
    wanted?: Bits | null;
    /** for each shot, an agent such as its shooter, or `NONE` */
    skipped?: Uint32Array | null;
    /** a mask of the shots in flight. The others hit nothing */
    among?: Hits | null;
    /**
     * Walls in these `layers`, where 0 means all, stop a shot where its body touches them. One that
     * starts touching a wall and does not head into it goes on, unless its centre is in or on the
     * wall. In a 3D call they need an upAxis, or else it is the error `UNEXPECTED_Z`.
     */
    walls?: Walls | null;
    layers?: Bits | null;
    /**
     * How long the way takes: from 0 to 1e18, or else the error `SIZE`. Meanwhile the agents go on
     * from their places in the grid at their `velocity`.
     */
    dt?: number | null;
}

const SHOTS_KEYS = new Set([
    "from",
    "to",
    "radius",
    "wanted",
    "skipped",
    "among",
    "walls",
    "layers",
    "dt",
]);

/** @internal */
export function writeShots(call: Call, given: Shots): number {
    const at = call.options(given, "shots", SHOTS_KEYS, 128);
    call.vectorInput(given.from, "from", EACH, at + 4);
    call.vectorInput(given.to, "to", EACH, at + 40);
    if (given.radius != null)
        call.input(given.radius, "radius", EACH, at + 76);
    if (given.wanted != null)
        call.bits(given.wanted, "wanted", EACH, at + 88);
    if (given.skipped != null)
        call.setWord(at + 100, call.indices(given.skipped, "skipped", EACH));
    if (given.among != null)
        call.setWord(at + 104, call.mask(given.among, "among", EACH));
    if (given.walls != null)
        call.setWord(at + 108, call.walls(given.walls, "walls"));
    if (given.layers != null)
        call.bits(given.layers, "layers", EACH, at + 112);
    if (given.dt != null)
        call.setFloat(at + 124, call.number(given.dt, "dt"));
    return at;
}

export interface RayOptions {
    /** optional: gets an `WALL_` constant for each ray */
    kinds?: Uint32Array | null;
    /** optional: gets which one of that kind */
    indices?: Uint32Array | null;
    /**
     * 1 ignores a wall that the ray starts in, or starts on and does not head into. From within a
     * map's tiles, it ignores them until it comes out. One that heads from a face into a solid hits
     * at 0, with that face's normal. Every ray then stops a thin skin short of walls, so that a
     * bounce from that point starts on the right side of them all.
     */
    ignoresStart?: boolean | null;
}

const RAY_OPTIONS_KEYS = new Set(["kinds", "indices", "ignoresStart"]);

/** @internal */
export function writeRayOptions(call: Call, given: RayOptions): number {
    const at = call.options(given, "rayOptions", RAY_OPTIONS_KEYS, 16);
    if (given.kinds != null)
        call.setWord(at + 4, call.indexOutput(given.kinds, "kinds", EACH));
    if (given.indices != null)
        call.setWord(at + 8, call.indexOutput(given.indices, "indices", EACH));
    if (given.ignoresStart != null)
        call.setWord(at + 12, call.flag(given.ignoresStart, "ignoresStart"));
    return at;
}

export interface MoverOptions {
    /**
     * A mover reaches from its `elevation` along the walls' up axis to `height` above that, and
     * ignores the walls that are above and below it. So it does those that it overlaps by under a
     * thousandth of its height, such as the floor that it stands on. One whose height is not
     * positive, or whose elevation is not finite, meets walls at every height. An `elevation` with
     * no `height` is the error `OPTIONS`.
     */
    elevation?: Input | null;
    /**
     * A mover reaches from its `elevation` along the walls' up axis to `height` above that, and
     * ignores the walls that are above and below it. So it does those that it overlaps by under a
     * thousandth of its height, such as the floor that it stands on. One whose height is not
     * positive, or whose elevation is not finite, meets walls at every height. An `elevation` with
     * no `height` is the error `OPTIONS`.
     */
    height?: Input | null;
}

const MOVER_OPTIONS_KEYS = new Set(["elevation", "height"]);

/** @internal */
export function writeMoverOptions(call: Call, given: MoverOptions): number {
    const at = call.options(given, "moverOptions", MOVER_OPTIONS_KEYS, 28);
    if (given.elevation != null)
        call.input(given.elevation, "elevation", EACH, at + 4);
    if (given.height != null)
        call.input(given.height, "height", EACH, at + 16);
    return at;
}
