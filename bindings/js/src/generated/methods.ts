// Written by tools/generate. Change the headers, not this file.
import {Built} from "../built.js";
import {APART, EACH, type Call, type Found} from "../call.js";
import {
    countOf,
    lengthOf,
    type Bits,
    type DoubleVectorInput,
    type DoubleVectorOutput,
    type Input,
    type Output,
    type QuaternionInput,
    type QuaternionOutput,
    type VectorInput,
    type VectorOutput,
    type Waypoints,
} from "../columns.js";
import type {Lists, Pairs} from "../lists.js";
import type {Hits} from "../hits.js";
import * as structs from "./options.js";

export abstract class Kernels {
    /** @internal */
    protected readonly call: Call;

    /** @internal */
    constructor(call: Call) {
        this.call = call;
    }

    /**
     * The angle of `v` from +x, from -pi to pi: atan2(y, x), within 5e-7. A zero vector gives 0. 2D
     * only.
     */
    heading(out: Output, v: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("heading", count);
        call.finish(call.wasm.swt_heading(
            call.output(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.count,
        ));
    }

    /** The heading of `to - from`. 2D only. */
    headingTo(out: Output, from: VectorInput, to: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("headingTo", count);
        call.finish(call.wasm.swt_heading_to(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.count,
        ));
    }

    /**
     * The unit vector at `angle`: (cos, sin), each within 5e-7 for angles up to 1,000. Past that
     * the error grows with the angle, but the time does not, and the length stays 1. 2D only.
     */
    direction(out: VectorOutput, angle: Input, count?: number): void {
        const call = this.call;
        call.begin("direction", count);
        call.finish(call.wasm.swt_direction(
            call.vectorOutput(out, "out", EACH),
            call.input(angle, "angle", EACH),
            call.count,
        ));
    }

    /**
     * Turns `angle` toward `target` the short way, by at most `maxStep`, and lands exactly. The
     * result is not wrapped: 170 degrees turning to -170 comes to rest at 190. At an exact half
     * turn the sign of the turn is opposite to `target - angle`. A negative step turns away, as far
     * as the opposite direction. A step of 0, or a NaN step or target, changes no bit.
     */
    rotateToward(angle: Output, target: Input, maxStep: Input, count?: number): void {
        const call = this.call;
        call.begin("rotateToward", count);
        call.finish(call.wasm.swt_rotate_toward(
            call.output(angle, "angle", EACH),
            call.input(target, "target", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * The signed turn from `from` to `to`, the short way: from -`PI` to `PI`. At an exact half turn
     * its sign is opposite to `to - from`. Here and below a whole turn is exactly `TAU`, and the
     * error is within 4e-7 of the larger angle. For finite angles past 2e7, only the bounds hold.
     */
    angleDifference(out: Output, from: Input, to: Input, count?: number): void {
        const call = this.call;
        call.begin("angleDifference", count);
        call.finish(call.wasm.swt_angle_difference(
            call.output(out, "out", EACH),
            call.input(from, "from", EACH),
            call.input(to, "to", EACH),
            call.count,
        ));
    }

    /** Wraps `angle` from -`PI` up to, but never onto, `PI`. An angle inside changes no bit. */
    wrapAngle(angle: Output, count?: number): void {
        const call = this.call;
        call.begin("wrapAngle", count);
        call.finish(call.wasm.swt_wrap_angle(call.output(angle, "angle", EACH), call.count));
    }

    /**
     * Turns `angle` by `weight` times the short way to `target`. The weight is not clamped, and the
     * result is not wrapped. A weight of 0 changes no bit. Repeated, it never quite arrives:
     * `smoothAngle` does.
     */
    lerpAngle(angle: Output, target: Input, weight: Input, count?: number): void {
        const call = this.call;
        call.begin("lerpAngle", count);
        call.finish(call.wasm.swt_lerp_angle(
            call.output(angle, "angle", EACH),
            call.input(target, "target", EACH),
            call.input(weight, "weight", EACH),
            call.count,
        ));
    }

    /**
     * The angle from one vector to another, within 1e-6. It is signed in 2D, and from 0 to pi in
     * 3D. A zero vector gives 0.
     */
    angleTo(out: Output, from: VectorInput, to: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("angleTo", count);
        call.finish(call.wasm.swt_angle_to(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.count,
        ));
    }

    /**
     * The 3D angle between the vectors, negative if turning that way is a negative turn about
     * `axis`.
     */
    angleAbout(
        out: Output,
        from: VectorInput,
        to: VectorInput,
        axis: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("angleAbout", count);
        call.finish(call.wasm.swt_angle_about(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.vectorInput(axis, "axis", EACH),
            call.count,
        ));
    }

    /** From degrees to radians, and back. */
    toRadians(out: Output, degrees: Input, count?: number): void {
        const call = this.call;
        call.begin("toRadians", count);
        call.finish(call.wasm.swt_to_radians(
            call.output(out, "out", EACH),
            call.input(degrees, "degrees", EACH),
            call.count,
        ));
    }

    /** From degrees to radians, and back. */
    toDegrees(out: Output, radians: Input, count?: number): void {
        const call = this.call;
        call.begin("toDegrees", count);
        call.finish(call.wasm.swt_to_degrees(
            call.output(out, "out", EACH),
            call.input(radians, "radians", EACH),
            call.count,
        ));
    }

    /** Passes the agents whose angles are within `tolerance` of each other, whole turns aside. */
    approxEqualAngle(hits: Hits, a: Input, b: Input, tolerance: Input, count?: number): void {
        const call = this.call;
        call.begin("approxEqualAngle", count);
        call.finish(call.wasm.swt_approx_equal_angle(
            call.hits(hits, "hits", EACH),
            call.input(a, "a", EACH),
            call.input(b, "b", EACH),
            call.input(tolerance, "tolerance", EACH),
            call.count,
        ));
    }

    /**
     * Passes the agents whose vectors point within `tolerance` radians of each other, whatever
     * their lengths. A zero vector matches nothing, unless the tolerance is `PI` or more.
     */
    approxEqualDirection(
        hits: Hits,
        a: VectorInput,
        b: VectorInput,
        tolerance: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("approxEqualDirection", count);
        call.finish(call.wasm.swt_approx_equal_direction(
            call.hits(hits, "hits", EACH),
            call.vectorInput(a, "a", EACH),
            call.vectorInput(b, "b", EACH),
            call.input(tolerance, "tolerance", EACH),
            call.count,
        ));
    }

    /**
     * `position - origin`, taken in double and then rounded to float. The origin may be one point,
     * or each agent's own. 2D and 3D.
     */
    offsetFrom(
        out: VectorOutput,
        position: DoubleVectorInput,
        origin: DoubleVectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("offsetFrom", count);
        call.finish(call.wasm.swt_offset_from(
            call.vectorOutput(out, "out", EACH),
            call.doubleVectorInput(position, "position", EACH),
            call.doubleVectorInput(origin, "origin", EACH),
            call.count,
        ));
    }

    /**
     * Adds `movement * scale` to `position`, such as a velocity times dt. The product is exact, so
     * only the sum is rounded, to double. A scale of 0 changes no bit. 2D and 3D.
     */
    addMovement(
        position: DoubleVectorOutput,
        movement: VectorInput,
        scale: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("addMovement", count);
        call.finish(call.wasm.swt_add_movement(
            call.doubleVectorOutput(position, "position", EACH),
            call.vectorInput(movement, "movement", EACH),
            call.input(scale, "scale", EACH),
            call.count,
        ));
    }

    /**
     * Closes 1 - exp(-rate * dt) of the gap to `target`, so the motion toward a still target is the
     * same at any tick rate. For a moving target, use `follow`. That weight is within 1e-6,
     * relative, however small rate * dt is.
     *
     * It never passes the target, and it always arrives: a step too small to change the float moves
     * it by one unit in the last place, and a gap of 1e-5 or less closes at once. A rate or `dt` of
     * 0 or less changes no bit.
     *
     * So where steps are finer than the floats (1e-3 apart at 10,000), speed does follow the tick
     * rate.
     */
    smooth(value: Output, target: Input, rate: Input, dt: Input, count?: number): void {
        const call = this.call;
        call.begin("smooth", count);
        call.finish(call.wasm.swt_smooth(
            call.output(value, "value", EACH),
            call.input(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /** `smooth` on each component. */
    smoothVec(
        value: VectorOutput,
        target: VectorInput,
        rate: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("smoothVec", count);
        call.finish(call.wasm.swt_smooth_vec(
            call.vectorOutput(value, "value", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /** `smooth` the short way round. Like `rotateToward`, it does not wrap the result. */
    smoothAngle(angle: Output, target: Input, rate: Input, dt: Input, count?: number): void {
        const call = this.call;
        call.begin("smoothAngle", count);
        call.finish(call.wasm.swt_smooth_angle(
            call.output(angle, "angle", EACH),
            call.input(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * `smooth` for a target that has moved steadily from `was` to `target` during `dt`, such as the
     * player that a camera follows. It lags by the target's speed / rate at any tick rate, whereas
     * the lag of `smooth` changes with it. With `was` equal to `target` it is `smooth`.
     */
    follow(value: Output, was: Input, target: Input, rate: Input, dt: Input, count?: number): void {
        const call = this.call;
        call.begin("follow", count);
        call.finish(call.wasm.swt_follow(
            call.output(value, "value", EACH),
            call.input(was, "was", EACH),
            call.input(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * `smooth` for a target that has moved steadily from `was` to `target` during `dt`, such as the
     * player that a camera follows. It lags by the target's speed / rate at any tick rate, whereas
     * the lag of `smooth` changes with it. With `was` equal to `target` it is `smooth`.
     */
    followVec(
        value: VectorOutput,
        was: VectorInput,
        target: VectorInput,
        rate: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("followVec", count);
        call.finish(call.wasm.swt_follow_vec(
            call.vectorOutput(value, "value", EACH),
            call.vectorInput(was, "was", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * The rate at which smoothing closes half the gap in `halfLife` seconds: ln 2 / halfLife. A
     * half-life of 0 or less gives `FAR`, which arrives at once.
     */
    rateFromHalfLife(out: Output, halfLife: Input, count?: number): void {
        const call = this.call;
        call.begin("rateFromHalfLife", count);
        call.finish(call.wasm.swt_rate_from_half_life(
            call.output(out, "out", EACH),
            call.input(halfLife, "halfLife", EACH),
            call.count,
        ));
    }

    /**
     * A critically damped spring whose natural frequency is `rate`, solved exactly, so the motion
     * toward a still target is the same at any tick rate. Like `smooth`, it moves by at least one
     * float toward the target. From rest it does not pass it. Once it is as near as `smooth` lands
     * from, and as slow, it lands exactly and stops. A rate or `dt` of 0 or less changes no bit.
     */
    spring(
        value: Output,
        velocity: Output,
        target: Input,
        rate: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("spring", count);
        call.finish(call.wasm.swt_spring(
            call.output(value, "value", EACH),
            call.output(velocity, "velocity", EACH),
            call.input(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * A critically damped spring whose natural frequency is `rate`, solved exactly, so the motion
     * toward a still target is the same at any tick rate. Like `smooth`, it moves by at least one
     * float toward the target. From rest it does not pass it. Once it is as near as `smooth` lands
     * from, and as slow, it lands exactly and stops. A rate or `dt` of 0 or less changes no bit.
     */
    springVec(
        value: VectorOutput,
        velocity: VectorOutput,
        target: VectorInput,
        rate: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("springVec", count);
        call.finish(call.wasm.swt_spring_vec(
            call.vectorOutput(value, "value", EACH),
            call.vectorOutput(velocity, "velocity", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(rate, "rate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * Moves by `weight` times the gap to `target`. The weight is not clamped. A weight of 0 changes
     * no bit, and 1 gives exactly the target. Repeated, it never quite arrives: `smooth` does.
     */
    lerp(value: Output, target: Input, weight: Input, count?: number): void {
        const call = this.call;
        call.begin("lerp", count);
        call.finish(call.wasm.swt_lerp(
            call.output(value, "value", EACH),
            call.input(target, "target", EACH),
            call.input(weight, "weight", EACH),
            call.count,
        ));
    }

    /**
     * Moves by `weight` times the gap to `target`. The weight is not clamped. A weight of 0 changes
     * no bit, and 1 gives exactly the target. Repeated, it never quite arrives: `smooth` does.
     */
    lerpVec(value: VectorOutput, target: VectorInput, weight: Input, count?: number): void {
        const call = this.call;
        call.begin("lerpVec", count);
        call.finish(call.wasm.swt_lerp_vec(
            call.vectorOutput(value, "value", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(weight, "weight", EACH),
            call.count,
        ));
    }

    /**
     * Moves a point, or a value, straight toward `target` by at most `maxStep`, and lands on it
     * exactly. A negative step moves away, unless it is on the target. A step of 0 changes no bit,
     * and nor does one too small to change the float.
     */
    moveToward(position: VectorOutput, target: VectorInput, maxStep: Input, count?: number): void {
        const call = this.call;
        call.begin("moveToward", count);
        call.finish(call.wasm.swt_move_toward(
            call.vectorOutput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * Moves a point, or a value, straight toward `target` by at most `maxStep`, and lands on it
     * exactly. A negative step moves away, unless it is on the target. A step of 0 changes no bit,
     * and nor does one too small to change the float.
     */
    approach(value: Output, target: Input, maxStep: Input, count?: number): void {
        const call = this.call;
        call.begin("approach", count);
        call.finish(call.wasm.swt_approach(
            call.output(value, "value", EACH),
            call.input(target, "target", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * Turns `rotation` toward the pose in which `modelForward` points along `direction`, and
     * `modelUp` as near to `up` as it can. Those two are the model's own axes, such as -z and +y.
     * No vector need have length 1, and neither up need be square to its forward.
     *
     * It turns the short way, by the angle to that pose times `damping`, but by no more than
     * `maxStep` radians. Damping is held from 0 to 1, and 1 with a step of `FAR` goes straight
     * there. Damping ends within 1e-5 of the pose and never slows a turn below 1e-6, so it lands
     * exactly, and rests. A negative step turns away, toward the pose that faces the opposite
     * direction. The result has length 1. A rotation that is zero or not finite starts as the
     * identity.
     *
     * If `up` is zero or along `direction`, it takes the least turn that faces `direction`, and
     * adds no roll. An exact half turn is a negative turn about `up`, or without one about the
     * model's own up. No bit changes for a direction, damping or step that is 0 or NaN, or for
     * parallel model axes.
     */
    lookAlong(
        rotation: QuaternionOutput,
        direction: VectorInput,
        up: VectorInput,
        modelForward: VectorInput,
        modelUp: VectorInput,
        damping: Input,
        maxStep: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("lookAlong", count);
        call.finish(call.wasm.swt_look_along(
            call.quaternionOutput(rotation, "rotation", EACH),
            call.vectorInput(direction, "direction", EACH),
            call.vectorInput(up, "up", EACH),
            call.vectorInput(modelForward, "modelForward", EACH),
            call.vectorInput(modelUp, "modelUp", EACH),
            call.input(damping, "damping", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * `v` turned by `rotation`: `toWorld3` about the origin. For the facing that a cone test needs,
     * pass the model's forward axis.
     */
    rotateByQuat(
        out: VectorOutput,
        v: VectorInput,
        rotation: QuaternionInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("rotateByQuat", count);
        call.finish(call.wasm.swt_rotate_by_quat(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.quaternionInput(rotation, "rotation", EACH),
            call.count,
        ));
    }

    /**
     * Uniform from `low` up to, but never onto, `high`, in 2^24 steps. Equal bounds give that
     * value. The same seed, tick and id give the same number, so give each use within a tick its
     * own seed. Any two seeds, ticks or ids are unrelated, even if they are neighbours.
     */
    random(
        out: Output,
        low: Input,
        high: Input,
        seed: Bits,
        tick: Bits,
        ids: Bits,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("random", count);
        call.finish(call.wasm.swt_random(
            call.output(out, "out", EACH),
            call.input(low, "low", EACH),
            call.input(high, "high", EACH),
            call.bits(seed, "seed", EACH),
            call.bits(tick, "tick", EACH),
            call.bits(ids, "ids", EACH),
            call.count,
        ));
    }

    /**
     * Turns `facing` at random for the `dt` seconds that start at `time`, and leaves it at length
     * 1. Each agent picks a new turning speed, of at most `turnRate` radians a second, `frequency`
     * times a second, and eases from one to the next. That speed follows from the seed, the id and
     * the time, so an agent draws the same trail at any tick rate well above `frequency`. A float
     * `time` that has grown coarse only makes the speed change in steps. No bit changes for a zero
     * facing, a `turnRate` or `dt` of 0 or less, or a NaN. 2D and 3D.
     */
    wander(
        facing: VectorOutput,
        turnRate: Input,
        frequency: Input,
        seed: Bits,
        ids: Bits,
        time: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("wander", count);
        call.finish(call.wasm.swt_wander(
            call.vectorOutput(facing, "facing", EACH),
            call.input(turnRate, "turnRate", EACH),
            call.input(frequency, "frequency", EACH),
            call.bits(seed, "seed", EACH),
            call.bits(ids, "ids", EACH),
            call.input(time, "time", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * Masks are laid out as in `hits`, and their spare bits are ignored. A result's mask may be one
     * of the inputs.
     */
    maskAnd(hits: Hits, a: Hits, b: Hits, count?: number): void {
        const call = this.call;
        call.begin("maskAnd", count);
        call.finish(call.wasm.swt_mask_and(
            call.hits(hits, "hits", EACH),
            call.mask(a, "a", EACH),
            call.mask(b, "b", EACH),
            call.count,
        ));
    }

    /**
     * Masks are laid out as in `hits`, and their spare bits are ignored. A result's mask may be one
     * of the inputs.
     */
    maskOr(hits: Hits, a: Hits, b: Hits, count?: number): void {
        const call = this.call;
        call.begin("maskOr", count);
        call.finish(call.wasm.swt_mask_or(
            call.hits(hits, "hits", EACH),
            call.mask(a, "a", EACH),
            call.mask(b, "b", EACH),
            call.count,
        ));
    }

    /** The agents in `a` but not in `b`. */
    maskAndNot(hits: Hits, a: Hits, b: Hits, count?: number): void {
        const call = this.call;
        call.begin("maskAndNot", count);
        call.finish(call.wasm.swt_mask_and_not(
            call.hits(hits, "hits", EACH),
            call.mask(a, "a", EACH),
            call.mask(b, "b", EACH),
            call.count,
        ));
    }

    /** The agents that have joined and left a mask between two ticks. */
    enteredAndLeft(entered: Hits, left: Hits, before: Hits, now: Hits, count?: number): void {
        const call = this.call;
        call.begin("enteredAndLeft", count);
        call.finish(call.wasm.swt_entered_and_left(
            call.hits(entered, "entered", EACH),
            call.hits(left, "left", EACH),
            call.mask(before, "before", EACH),
            call.mask(now, "now", EACH),
            call.count,
        ));
    }

    /** `ifSet` for the agents in `mask`, and `ifClear` for the rest. */
    select(out: Output, mask: Hits, ifSet: Input, ifClear: Input, count?: number): void {
        const call = this.call;
        call.begin("select", count);
        call.finish(call.wasm.swt_select(
            call.output(out, "out", EACH),
            call.mask(mask, "mask", EACH),
            call.input(ifSet, "ifSet", EACH),
            call.input(ifClear, "ifClear", EACH),
            call.count,
        ));
    }

    /** `ifSet` for the agents in `mask`, and `ifClear` for the rest. */
    selectVec(
        out: VectorOutput,
        mask: Hits,
        ifSet: VectorInput,
        ifClear: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("selectVec", count);
        call.finish(call.wasm.swt_select_vec(
            call.vectorOutput(out, "out", EACH),
            call.mask(mask, "mask", EACH),
            call.vectorInput(ifSet, "ifSet", EACH),
            call.vectorInput(ifClear, "ifClear", EACH),
            call.count,
        ));
    }

    /** Copies between layouts. A uniform input fills `out`. */
    copy(out: Output, value: Input, count?: number): void {
        const call = this.call;
        call.begin("copy", count);
        call.finish(call.wasm.swt_copy(
            call.output(out, "out", EACH),
            call.input(value, "value", EACH),
            call.count,
        ));
    }

    /** Copies between layouts. A uniform input fills `out`. */
    copyVec(out: VectorOutput, v: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("copyVec", count);
        call.finish(call.wasm.swt_copy_vec(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.count,
        ));
    }

    /**
     * out[i] = source[indices[i]], and a skipped out[i] keeps its value. `out` may be `source` only
     * if the indices strictly ascend, as those of `hits` do: that compacts it in place.
     */
    gather(out: Output, source: Input, indices: Uint32Array, count?: number): void {
        const call = this.call;
        call.begin("gather", count ?? lengthOf(indices));
        call.finish(call.wasm.swt_gather(
            call.output(out, "out", EACH),
            call.input(source, "source", lengthOf(source)),
            lengthOf(source),
            call.indices(indices, "indices", EACH),
            call.count,
        ));
    }

    /**
     * out[i] = source[indices[i]], and a skipped out[i] keeps its value. `out` may be `source` only
     * if the indices strictly ascend, as those of `hits` do: that compacts it in place.
     */
    gatherVec(out: VectorOutput, source: VectorInput, indices: Uint32Array, count?: number): void {
        const call = this.call;
        call.begin("gatherVec", count ?? lengthOf(indices));
        call.finish(call.wasm.swt_gather_vec(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(source, "source", lengthOf(source)),
            lengthOf(source),
            call.indices(indices, "indices", EACH),
            call.count,
        ));
    }

    /**
     * target[indices[i]] = values[i]. Of equal indices the last wins. `target` must not overlap
     * `values`.
     */
    scatter(target: Output, values: Input, indices: Uint32Array, count?: number): void {
        const call = this.call;
        call.begin("scatter", count ?? lengthOf(indices), APART);
        call.finish(call.wasm.swt_scatter(
            call.output(target, "target", lengthOf(target)),
            lengthOf(target),
            call.input(values, "values", EACH),
            call.indices(indices, "indices", EACH),
            call.count,
        ));
    }

    /**
     * target[indices[i]] = values[i]. Of equal indices the last wins. `target` must not overlap
     * `values`.
     */
    scatterVec(
        target: VectorOutput,
        values: VectorInput,
        indices: Uint32Array,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("scatterVec", count ?? lengthOf(indices), APART);
        call.finish(call.wasm.swt_scatter_vec(
            call.vectorOutput(target, "target", lengthOf(target)),
            lengthOf(target),
            call.vectorInput(values, "values", EACH),
            call.indices(indices, "indices", EACH),
            call.count,
        ));
    }

    /**
     * target[indices[i]] += values[i], for each i in turn, so equal indices add up. `target` must
     * not overlap `values`.
     */
    scatterAdd(target: Output, values: Input, indices: Uint32Array, count?: number): void {
        const call = this.call;
        call.begin("scatterAdd", count ?? lengthOf(indices), APART);
        call.finish(call.wasm.swt_scatter_add(
            call.output(target, "target", lengthOf(target)),
            lengthOf(target),
            call.input(values, "values", EACH),
            call.indices(indices, "indices", EACH),
            call.count,
        ));
    }

    /**
     * Passes the agents whose distance from `from` to `to` is at most `range`. It compares squares
     * and takes no root. A negative range, or a NaN, passes nothing.
     */
    withinRange(
        hits: Hits,
        from: VectorInput,
        to: VectorInput,
        range: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("withinRange", count);
        call.finish(call.wasm.swt_within_range(
            call.hits(hits, "hits", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.input(range, "range", EACH),
            call.count,
        ));
    }

    /**
     * Passes the agents whose `target` is within `range` of `eye` and within `halfAngle` of
     * `facing`. Any input may be uniform, so this serves one guard and a crowd, a crowd and one
     * player, or pairs.
     *
     * Range and angle are inclusive. A target up to 1e-6 radians outside the edge may be seen, so
     * that rounding never hides one exactly on it. `facing` may have any length from 1e-18 to 1e18.
     * A half angle of `PI` or more sees all round. A target at the eye is seen. A zero facing sees
     * nothing else, unless it sees all round. A negative range or half angle, or a NaN, sees
     * nothing.
     */
    inCone(
        hits: Hits,
        eye: VectorInput,
        facing: VectorInput,
        target: VectorInput,
        range: Input,
        halfAngle: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("inCone", count);
        call.finish(call.wasm.swt_in_cone(
            call.hits(hits, "hits", EACH),
            call.vectorInput(eye, "eye", EACH),
            call.vectorInput(facing, "facing", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(range, "range", EACH),
            call.input(halfAngle, "halfAngle", EACH),
            call.count,
        ));
    }

    /**
     * `withinRange` for several observers of one crowd, such as cameras, players or towers. `hits`,
     * `from` and `range` have an element for each observer, and `to` has one for each agent. Each
     * observer gets exactly the hits that a call of its own would give. It gains most over those
     * calls when the crowd is large and each observer passes a small share of it.
     *
     * Each observer needs `Hits` of its own.
     */
    withinRanges(
        hits: readonly Hits[],
        from: VectorInput,
        to: VectorInput,
        range: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("withinRanges", count, APART);
        call.finish(call.wasm.swt_within_ranges(
            call.hitsOfObservers(hits, "hits", EACH),
            call.vectorInput(from, "from", call.observerCount),
            call.vectorInput(to, "to", EACH),
            call.input(range, "range", call.observerCount),
            call.observerCount,
            call.count,
        ));
    }

    /**
     * `inCone` for several observers of one crowd, as `withinRanges` is. `target` has an element
     * for each agent, and all the rest have one for each observer.
     */
    inCones(
        hits: readonly Hits[],
        eye: VectorInput,
        facing: VectorInput,
        target: VectorInput,
        range: Input,
        halfAngle: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("inCones", count, APART);
        call.finish(call.wasm.swt_in_cones(
            call.hitsOfObservers(hits, "hits", EACH),
            call.vectorInput(eye, "eye", call.observerCount),
            call.vectorInput(facing, "facing", call.observerCount),
            call.vectorInput(target, "target", EACH),
            call.input(range, "range", call.observerCount),
            call.input(halfAngle, "halfAngle", call.observerCount),
            call.observerCount,
            call.count,
        ));
    }

    /**
     * `inCone` in 3D, for a view that reaches `halfAngle` to each side and `halfAngleUp` above and
     * below. These are the yaw and then the pitch that would turn `facing` to the target, in the
     * frame of a head that looks along `facing` with its top toward `up`. So a pitched facing tilts
     * the whole view, and `up` need not be square to it. `halfAngle` may exceed a right angle. From
     * `PI` / 2 on, `halfAngleUp` is no limit.
     *
     * The edges follow `inCone`'s rules, but a target up to 2e-6 radians outside may be seen. If
     * `up` or `facing` is zero, or they are within 0.001 radians of one line, the view is
     * `inCone`'s round one of `halfAngle`. A negative or NaN `halfAngleUp`, or an `up` that is not
     * finite, sees nothing.
     */
    inFieldOfView(
        hits: Hits,
        eye: VectorInput,
        facing: VectorInput,
        up: VectorInput,
        target: VectorInput,
        range: Input,
        halfAngle: Input,
        halfAngleUp: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("inFieldOfView", count);
        call.finish(call.wasm.swt_in_field_of_view(
            call.hits(hits, "hits", EACH),
            call.vectorInput(eye, "eye", EACH),
            call.vectorInput(facing, "facing", EACH),
            call.vectorInput(up, "up", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(range, "range", EACH),
            call.input(halfAngle, "halfAngle", EACH),
            call.input(halfAngleUp, "halfAngleUp", EACH),
            call.count,
        ));
    }

    /**
     * `inCone` for targets that are discs or spheres: passes those that touch the cone anywhere,
     * which includes any that covers the eye. A negative radius counts as 0.
     *
     * Targets in the mask `seenBefore` stay seen out to `keepRange`, if that is the longer, so that
     * one at the edge of `range` does not flicker. `seenBefore` may be null, or `hits` itself.
     */
    bodyInCone(
        hits: Hits,
        eye: VectorInput,
        facing: VectorInput,
        target: VectorInput,
        radius: Input,
        range: Input,
        halfAngle: Input,
        seenBefore: Hits | null,
        keepRange: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("bodyInCone", count);
        call.finish(call.wasm.swt_body_in_cone(
            call.hits(hits, "hits", EACH),
            call.vectorInput(eye, "eye", EACH),
            call.vectorInput(facing, "facing", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(radius, "radius", EACH),
            call.input(range, "range", EACH),
            call.input(halfAngle, "halfAngle", EACH),
            seenBefore == null ? 0 : call.mask(seenBefore, "seenBefore", EACH),
            call.input(keepRange, "keepRange", EACH),
            call.count,
        ));
    }

    /** Passes the pairs of circles or spheres that touch or overlap. */
    touching(
        hits: Hits,
        a: VectorInput,
        aRadius: Input,
        b: VectorInput,
        bRadius: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("touching", count);
        call.finish(call.wasm.swt_touching(
            call.hits(hits, "hits", EACH),
            call.vectorInput(a, "a", EACH),
            call.input(aRadius, "aRadius", EACH),
            call.vectorInput(b, "b", EACH),
            call.input(bRadius, "bRadius", EACH),
            call.count,
        ));
    }

    /**
     * 1 if `target` is on the positive side of the line through `eye` along `facing` (left with y
     * up, right with y down), -1 if it is on the other, and 0 if it is within the distance
     * `tolerance` of the line. A zero facing, or a NaN position, gives 0. 2D only.
     */
    side(
        out: Output,
        eye: VectorInput,
        facing: VectorInput,
        target: VectorInput,
        tolerance: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("side", count);
        call.finish(call.wasm.swt_side(
            call.output(out, "out", EACH),
            call.vectorInput(eye, "eye", EACH),
            call.vectorInput(facing, "facing", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(tolerance, "tolerance", EACH),
            call.count,
        ));
    }

    /** `side` in 3D: the positive side is the one that a positive turn about `axis` leads to. */
    sideAbout(
        out: Output,
        eye: VectorInput,
        facing: VectorInput,
        target: VectorInput,
        axis: VectorInput,
        tolerance: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("sideAbout", count);
        call.finish(call.wasm.swt_side_about(
            call.output(out, "out", EACH),
            call.vectorInput(eye, "eye", EACH),
            call.vectorInput(facing, "facing", EACH),
            call.vectorInput(target, "target", EACH),
            call.vectorInput(axis, "axis", EACH),
            call.input(tolerance, "tolerance", EACH),
            call.count,
        ));
    }

    /**
     * How fast the distance to `target` shrinks: negative if it grows, and 0 if the two coincide.
     */
    closingSpeed(
        out: Output,
        position: VectorInput,
        velocity: VectorInput,
        target: VectorInput,
        targetVelocity: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("closingSpeed", count);
        call.finish(call.wasm.swt_closing_speed(
            call.output(out, "out", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(velocity, "velocity", EACH),
            call.vectorInput(target, "target", EACH),
            call.vectorInput(targetVelocity, "targetVelocity", EACH),
            call.count,
        ));
    }

    /**
     * The one agent whose `from` and `to` are nearest each other: with a uniform `from`, the
     * nearest of many to a point. Ties go to the lowest index. A NaN or infinite agent is never
     * found, and nor is one outside the mask `among`, which may be null for all.
     */
    nearest(from: VectorInput, to: VectorInput, among?: Hits | null, count?: number): Found {
        const call = this.call;
        call.begin("nearest", count);
        call.finish(call.wasm.swt_nearest(
            call.roomForFound(),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            among == null ? 0 : call.mask(among, "among", EACH),
            call.count,
        ));
        return call.found();
    }

    /**
     * The band for level of detail: the number of `limits` that the distance is beyond, so 0 is
     * nearest. A distance on a limit is in the nearer band, and a NaN is in the farthest.
     * `approxEqual` turns a band into hits.
     */
    distanceBand(
        out: Output,
        from: VectorInput,
        to: VectorInput,
        limits: Float32Array,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("distanceBand", count);
        call.finish(call.wasm.swt_distance_band(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.limits(limits, "limits"),
            call.count,
        ));
    }

    /**
     * For the agents in the mask `seen`, notes where `target` is and sets `age` to 0. For the rest,
     * adds `dt` to the age. Start ages at `FAR`, and ask `atMost` who still remembers. A `dt` of 0
     * or less changes no bit.
     */
    remember(
        lastSeen: VectorOutput,
        age: Output,
        seen: Hits,
        target: VectorInput,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("remember", count);
        call.finish(call.wasm.swt_remember(
            call.vectorOutput(lastSeen, "lastSeen", EACH),
            call.output(age, "age", EACH),
            call.mask(seen, "seen", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * Passes the agents that have stayed within `radius` of one spot for `patience` seconds,
     * however they jitter there. `anchor` is that spot and `waited` the time: start them at the
     * position and 0. A `dt` of 0 or less changes no bit of either.
     */
    detectStalls(
        hits: Hits,
        anchor: VectorOutput,
        waited: Output,
        position: VectorInput,
        radius: Input,
        patience: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("detectStalls", count);
        call.finish(call.wasm.swt_detect_stalls(
            call.hits(hits, "hits", EACH),
            call.vectorOutput(anchor, "anchor", EACH),
            call.output(waited, "waited", EACH),
            call.vectorInput(position, "position", EACH),
            call.input(radius, "radius", EACH),
            call.input(patience, "patience", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * Turns `heading` toward `target` by the angle between them times `damping`, but by no more
     * than `maxStep`. Damping is held from 0 to 1, where 1 is a plain capped turn. Damping ends
     * within 1e-5 of the target, so that it arrives. A target at `position` changes no bit. 2D
     * only.
     */
    lookAt(
        heading: Output,
        position: VectorInput,
        target: VectorInput,
        damping: Input,
        maxStep: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("lookAt", count);
        call.finish(call.wasm.swt_look_at(
            call.output(heading, "heading", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(damping, "damping", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * A sentry's or turret's tick in one pass. An agent that sees `target` passes, and turns toward
     * it. The others turn toward `idleHeading`. Both turns are `rotateToward`'s. 2D only.
     *
     * The cone lies about `heading` as it was before the turn, and has `inCone`'s rules. A target
     * at `position` is seen, and changes no bit. For headings from -2 pi to 2 pi a target on the
     * edge is always seen, and one up to 2e-6 radians outside it may be.
     */
    watch(
        seen: Hits,
        heading: Output,
        position: VectorInput,
        target: VectorInput,
        range: Input,
        halfAngle: Input,
        idleHeading: Input,
        maxStep: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("watch", count);
        call.finish(call.wasm.swt_watch(
            call.hits(seen, "seen", EACH),
            call.output(heading, "heading", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(range, "range", EACH),
            call.input(halfAngle, "halfAngle", EACH),
            call.input(idleHeading, "idleHeading", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * Turns `facing` toward `wanted` by at most `maxStep` radians, and leaves it at length 1. Both
     * may have any length. A negative step turns toward the opposite of `wanted`. A step of 0, or a
     * zero `wanted`, changes no bit, and a zero facing arrives at once. For damping, make the step
     * a share of the size of `angleTo`, which in 2D has a sign.
     *
     * `up` matters only for exact opposites, which make a negative turn about it: pass your world's
     * up, or `{x: 0, y: 0}` in 2D. Where it is zero or within 6 degrees of the facing, +z stands
     * in, and then +x.
     */
    turnToward(
        facing: VectorOutput,
        wanted: VectorInput,
        up: VectorInput,
        maxStep: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("turnToward", count);
        call.finish(call.wasm.swt_turn_toward(
            call.vectorOutput(facing, "facing", EACH),
            call.vectorInput(wanted, "wanted", EACH),
            call.vectorInput(up, "up", EACH),
            call.input(maxStep, "maxStep", EACH),
            call.count,
        ));
    }

    /**
     * |speed / turnRate|: a target inside this circle cannot be hit. A turn rate of 0 gives `FAR`,
     * unless the speed is 0 too.
     */
    turningRadius(out: Output, speed: Input, turnRate: Input, count?: number): void {
        const call = this.call;
        call.begin("turningRadius", count);
        call.finish(call.wasm.swt_turning_radius(
            call.output(out, "out", EACH),
            call.input(speed, "speed", EACH),
            call.input(turnRate, "turnRate", EACH),
            call.count,
        ));
    }

    /**
     * A homing step: turns toward `target` by at most turnRate * dt, then moves speed * dt along
     * the new direction. A turn rate of 0 flies straight, and a `dt` of 0 or less changes no bit.
     * `home` takes a heading and is 2D only. `homeFacing` turns as `turnToward` does.
     */
    home(
        position: VectorOutput,
        heading: Output,
        target: VectorInput,
        speed: Input,
        turnRate: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("home", count);
        call.finish(call.wasm.swt_home(
            call.vectorOutput(position, "position", EACH),
            call.output(heading, "heading", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(speed, "speed", EACH),
            call.input(turnRate, "turnRate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /**
     * A homing step: turns toward `target` by at most turnRate * dt, then moves speed * dt along
     * the new direction. A turn rate of 0 flies straight, and a `dt` of 0 or less changes no bit.
     * `home` takes a heading and is 2D only. `homeFacing` turns as `turnToward` does.
     */
    homeFacing(
        position: VectorOutput,
        facing: VectorOutput,
        target: VectorInput,
        up: VectorInput,
        speed: Input,
        turnRate: Input,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("homeFacing", count);
        call.finish(call.wasm.swt_home_facing(
            call.vectorOutput(position, "position", EACH),
            call.vectorOutput(facing, "facing", EACH),
            call.vectorInput(target, "target", EACH),
            call.vectorInput(up, "up", EACH),
            call.input(speed, "speed", EACH),
            call.input(turnRate, "turnRate", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /** Straight toward `target`, and straight away from `threat`. */
    seek(
        out: VectorOutput,
        position: VectorInput,
        target: VectorInput,
        speed: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("seek", count);
        call.finish(call.wasm.swt_seek(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(speed, "speed", EACH),
            call.count,
        ));
    }

    /** Straight toward `target`, and straight away from `threat`. */
    flee(
        out: VectorOutput,
        position: VectorInput,
        threat: VectorInput,
        speed: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("flee", count);
        call.finish(call.wasm.swt_flee(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(threat, "threat", EACH),
            call.input(speed, "speed", EACH),
            call.count,
        ));
    }

    /** Seeks, slowing in proportion to the distance inside `slowRadius`. */
    arrive(
        out: VectorOutput,
        position: VectorInput,
        target: VectorInput,
        speed: Input,
        slowRadius: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("arrive", count);
        call.finish(call.wasm.swt_arrive(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.input(speed, "speed", EACH),
            call.input(slowRadius, "slowRadius", EACH),
            call.count,
        ));
    }

    /**
     * Seeks where the target will be when they could meet, or after `maxLead` seconds if that is
     * sooner. They could meet after the distance over the sum of `speed` and any speed of the
     * target toward the agent. A negative speed evades. To aim a shot, use `intercept`.
     */
    pursue(
        out: VectorOutput,
        position: VectorInput,
        target: VectorInput,
        targetVelocity: VectorInput,
        speed: Input,
        maxLead: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("pursue", count);
        call.finish(call.wasm.swt_pursue(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.vectorInput(targetVelocity, "targetVelocity", EACH),
            call.input(speed, "speed", EACH),
            call.input(maxLead, "maxLead", EACH),
            call.count,
        ));
    }

    /**
     * The unit direction in which a shot of `speed` meets a target of constant velocity, and the
     * earliest time at which it can. Passes those that can be hit. The others aim straight at the
     * target, with a time of `FAR`. Either output may be left out.
     *
     * A target at `position` is hit at time 0, with a zero direction. A speed of 0 or less hits
     * nothing. If shots take on the shooter's velocity, subtract that from the target's.
     */
    intercept(
        hits: Hits,
        direction: VectorOutput | null,
        time: Output | null,
        position: VectorInput,
        target: VectorInput,
        targetVelocity: VectorInput,
        speed: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("intercept", count);
        call.finish(call.wasm.swt_intercept(
            call.hits(hits, "hits", EACH),
            direction == null ? call.zeroed(24) : call.vectorOutput(direction, "direction", EACH),
            time == null ? call.zeroed(8) : call.output(time, "time", EACH),
            call.vectorInput(position, "position", EACH),
            call.vectorInput(target, "target", EACH),
            call.vectorInput(targetVelocity, "targetVelocity", EACH),
            call.input(speed, "speed", EACH),
            call.count,
        ));
    }

    /**
     * The steering force: desired - velocity, limited as by `limitLength` to `maxForce`, which is
     * held to 0 or more.
     */
    steer(
        out: VectorOutput,
        desired: VectorInput,
        velocity: VectorInput,
        maxForce: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("steer", count);
        call.finish(call.wasm.swt_steer(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(desired, "desired", EACH),
            call.vectorInput(velocity, "velocity", EACH),
            call.input(maxForce, "maxForce", EACH),
            call.count,
        ));
    }

    /** a * b + c, rounded after each step. */
    multiplyAdd(out: Output, a: Input, b: Input, c: Input, count?: number): void {
        const call = this.call;
        call.begin("multiplyAdd", count);
        call.finish(call.wasm.swt_multiply_add(
            call.output(out, "out", EACH),
            call.input(a, "a", EACH),
            call.input(b, "b", EACH),
            call.input(c, "c", EACH),
            call.count,
        ));
    }

    /** Holds `value` from `low` to `high`. If they cross, `high` wins. */
    clamp(value: Output, low: Input, high: Input, count?: number): void {
        const call = this.call;
        call.begin("clamp", count);
        call.finish(call.wasm.swt_clamp(
            call.output(value, "value", EACH),
            call.input(low, "low", EACH),
            call.input(high, "high", EACH),
            call.count,
        ));
    }

    /**
     * Wraps `value` into the range from `low` up to, but never onto, `high`. A value inside changes
     * no bit. An empty range, or a value that is not finite, gives `low`. `high` may be the
     * smaller. The error is that of rounding value - low, and past 4 million ranges only the bounds
     * hold.
     */
    wrap(value: Output, low: Input, high: Input, count?: number): void {
        const call = this.call;
        call.begin("wrap", count);
        call.finish(call.wasm.swt_wrap(
            call.output(value, "value", EACH),
            call.input(low, "low", EACH),
            call.input(high, "high", EACH),
            call.count,
        ));
    }

    /** Passes the agents whose `value` is at most `limit`. Swap them for "at least". */
    atMost(hits: Hits, value: Input, limit: Input, count?: number): void {
        const call = this.call;
        call.begin("atMost", count);
        call.finish(call.wasm.swt_at_most(
            call.hits(hits, "hits", EACH),
            call.input(value, "value", EACH),
            call.input(limit, "limit", EACH),
            call.count,
        ));
    }

    /** Passes the agents whose `a` and `b` are equal, or differ by at most `tolerance`. */
    approxEqual(hits: Hits, a: Input, b: Input, tolerance: Input, count?: number): void {
        const call = this.call;
        call.begin("approxEqual", count);
        call.finish(call.wasm.swt_approx_equal(
            call.hits(hits, "hits", EACH),
            call.input(a, "a", EACH),
            call.input(b, "b", EACH),
            call.input(tolerance, "tolerance", EACH),
            call.count,
        ));
    }

    /** The length of a vector, and its square. */
    length(out: Output, v: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("length", count);
        call.finish(call.wasm.swt_length(
            call.output(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.count,
        ));
    }

    /** The length of a vector, and its square. */
    lengthSquared(out: Output, v: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("lengthSquared", count);
        call.finish(call.wasm.swt_length_squared(
            call.output(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.count,
        ));
    }

    /** The distance between two points, and its square. */
    distance(out: Output, from: VectorInput, to: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("distance", count);
        call.finish(call.wasm.swt_distance(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.count,
        ));
    }

    /** The distance between two points, and its square. */
    distanceSquared(out: Output, from: VectorInput, to: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("distanceSquared", count);
        call.finish(call.wasm.swt_distance_squared(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.count,
        ));
    }

    /** The sum of the distances along the axes. */
    manhattanDistance(out: Output, from: VectorInput, to: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("manhattanDistance", count);
        call.finish(call.wasm.swt_manhattan_distance(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.count,
        ));
    }

    /** The largest of the distances along the axes. */
    chebyshevDistance(out: Output, from: VectorInput, to: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("chebyshevDistance", count);
        call.finish(call.wasm.swt_chebyshev_distance(
            call.output(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.count,
        ));
    }

    /**
     * `v` at length 1. A vector with no direction gives exactly zero: one that is shorter than
     * 1e-15, longer than 1.8e19, or NaN.
     */
    normalize(out: VectorOutput, v: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("normalize", count);
        call.finish(call.wasm.swt_normalize(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.count,
        ));
    }

    /**
     * The unit vector from `from` toward `to`. Where there is none, `fallback` as it is given: pass
     * `out` to keep the last direction.
     */
    directionTo(
        out: VectorOutput,
        from: VectorInput,
        to: VectorInput,
        fallback: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("directionTo", count);
        call.finish(call.wasm.swt_direction_to(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            call.vectorInput(fallback, "fallback", EACH),
            call.count,
        ));
    }

    /** The dot product. */
    dot(out: Output, a: VectorInput, b: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("dot", count);
        call.finish(call.wasm.swt_dot(
            call.output(out, "out", EACH),
            call.vectorInput(a, "a", EACH),
            call.vectorInput(b, "b", EACH),
            call.count,
        ));
    }

    /** a.x * b.y - a.y * b.x: positive if `b` is a positive turn from `a`. 2D only. */
    cross(out: Output, a: VectorInput, b: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("cross", count);
        call.finish(call.wasm.swt_cross(
            call.output(out, "out", EACH),
            call.vectorInput(a, "a", EACH),
            call.vectorInput(b, "b", EACH),
            call.count,
        ));
    }

    /** The cross product, with x cross y = z. Always 3D. */
    cross3(out: VectorOutput, a: VectorInput, b: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("cross3", count);
        call.finish(call.wasm.swt_cross3(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(a, "a", EACH),
            call.vectorInput(b, "b", EACH),
            call.count,
        ));
    }

    /** `v` turned by `angle`. 2D only. */
    rotate(out: VectorOutput, v: VectorInput, angle: Input, count?: number): void {
        const call = this.call;
        call.begin("rotate", count);
        call.finish(call.wasm.swt_rotate(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.input(angle, "angle", EACH),
            call.count,
        ));
    }

    /**
     * `v` turned by `angle` about `axis`: about +z, positive turns +x toward +y. The axis may have
     * any length, and a zero axis turns nothing. Always 3D.
     */
    rotateAbout(
        out: VectorOutput,
        v: VectorInput,
        axis: VectorInput,
        angle: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("rotateAbout", count);
        call.finish(call.wasm.swt_rotate_about(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(v, "v", EACH),
            call.vectorInput(axis, "axis", EACH),
            call.input(angle, "angle", EACH),
            call.count,
        ));
    }

    /**
     * Shortens `v` to `maxLength`, within rounding, if it is longer, and otherwise changes no bit.
     * As in Godot, a negative length also reverses it.
     */
    limitLength(v: VectorOutput, maxLength: Input, count?: number): void {
        const call = this.call;
        call.begin("limitLength", count);
        call.finish(call.wasm.swt_limit_length(
            call.vectorOutput(v, "v", EACH),
            call.input(maxLength, "maxLength", EACH),
            call.count,
        ));
    }

    /**
     * a + b * scale, as in position + velocity * dt. A scale of 0 gives exactly `a`. With a scale
     * of -1 it subtracts, and with a zero `a` it scales.
     */
    addScaled(
        out: VectorOutput,
        a: VectorInput,
        b: VectorInput,
        scale: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("addScaled", count);
        call.finish(call.wasm.swt_add_scaled(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(a, "a", EACH),
            call.vectorInput(b, "b", EACH),
            call.input(scale, "scale", EACH),
            call.count,
        ));
    }

    /**
     * Removes (slide) or reverses (bounce) the part of `velocity` that goes into a wall. Motion
     * along the wall or away from it changes no bit. `normal` may have any length, and zero means
     * no wall.
     */
    slide(velocity: VectorOutput, normal: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("slide", count);
        call.finish(call.wasm.swt_slide(
            call.vectorOutput(velocity, "velocity", EACH),
            call.vectorInput(normal, "normal", EACH),
            call.count,
        ));
    }

    /**
     * Removes (slide) or reverses (bounce) the part of `velocity` that goes into a wall. Motion
     * along the wall or away from it changes no bit. `normal` may have any length, and zero means
     * no wall.
     */
    bounce(velocity: VectorOutput, normal: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("bounce", count);
        call.finish(call.wasm.swt_bounce(
            call.vectorOutput(velocity, "velocity", EACH),
            call.vectorInput(normal, "normal", EACH),
            call.count,
        ));
    }

    /**
     * Between the world and a body at `origin` whose own +x points along `heading`. For a direction
     * in place of a point, pass `{x: 0, y: 0}` as the origin. 2D only.
     */
    toWorld(
        out: VectorOutput,
        local: VectorInput,
        origin: VectorInput,
        heading: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("toWorld", count);
        call.finish(call.wasm.swt_to_world(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(local, "local", EACH),
            call.vectorInput(origin, "origin", EACH),
            call.input(heading, "heading", EACH),
            call.count,
        ));
    }

    /**
     * Between the world and a body at `origin` whose own +x points along `heading`. For a direction
     * in place of a point, pass `{x: 0, y: 0}` as the origin. 2D only.
     */
    toLocal(
        out: VectorOutput,
        world: VectorInput,
        origin: VectorInput,
        heading: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("toLocal", count);
        call.finish(call.wasm.swt_to_local(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(world, "world", EACH),
            call.vectorInput(origin, "origin", EACH),
            call.input(heading, "heading", EACH),
            call.count,
        ));
    }

    /**
     * As `toLocal`, for a body turned by a quaternion, which may have any length. A zero quaternion
     * turns nothing. Always 3D.
     */
    toWorld3(
        out: VectorOutput,
        local: VectorInput,
        origin: VectorInput,
        rotationXyz: VectorInput,
        rotationW: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("toWorld3", count);
        call.finish(call.wasm.swt_to_world3(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(local, "local", EACH),
            call.vectorInput(origin, "origin", EACH),
            call.vectorInput(rotationXyz, "rotationXyz", EACH),
            call.input(rotationW, "rotationW", EACH),
            call.count,
        ));
    }

    /**
     * As `toWorld3`, for a body turned by a quaternion, which may have any length. A zero
     * quaternion turns nothing. Always 3D.
     */
    toLocal3(
        out: VectorOutput,
        world: VectorInput,
        origin: VectorInput,
        rotationXyz: VectorInput,
        rotationW: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("toLocal3", count);
        call.finish(call.wasm.swt_to_local3(
            call.vectorOutput(out, "out", EACH),
            call.vectorInput(world, "world", EACH),
            call.vectorInput(origin, "origin", EACH),
            call.vectorInput(rotationXyz, "rotationXyz", EACH),
            call.input(rotationW, "rotationW", EACH),
            call.count,
        ));
    }

    /**
     * Gives each agent the waypoint to steer for. Its path is the `pathLength` points from point
     * `pathStart`, and agents may share one. The whole part of `place` counts along it, up to 2^24.
     * Set it to 0 with a new path, and then leave it: it may gain a fraction under 1e-8.
     *
     * An agent moves on by one when it is within `reach` of its waypoint, or has gone past it
     * without cutting inside the bend, so a crowd need not queue to touch it. Among walls, keep
     * `reach` under the agent's radius. After the last waypoint, the agents in the mask `looping`
     * start again. The rest stay on it, and are `finished` while within `reach`. `looping` may be
     * null, for none.
     *
     * An agent whose path is empty or not all within `waypoints` is finished, with its own position
     * as its target, so it stands still.
     */
    followPath(
        finished: Hits,
        target: VectorOutput,
        place: Output,
        waypoints: Waypoints,
        pathStart: Bits,
        pathLength: Bits,
        position: VectorInput,
        reach: Input,
        looping?: Hits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("followPath", count);
        call.finish(call.wasm.swt_follow_path(
            call.hits(finished, "finished", EACH),
            call.vectorOutput(target, "target", EACH),
            call.output(place, "place", EACH),
            call.waypoints(waypoints, "waypoints"),
            call.bits(pathStart, "pathStart", EACH),
            call.bits(pathLength, "pathLength", EACH),
            call.vectorInput(position, "position", EACH),
            call.input(reach, "reach", EACH),
            looping == null ? 0 : call.mask(looping, "looping", EACH),
            call.count,
        ));
    }
}

export abstract class GridQueries extends Built {
    abstract get count(): number;

    /**
     * Each observer's nearest target, with ties to the lowest index, or else `NONE` at `FAR`.
     * `distance` may be left out.
     */
    nearest(
        index: Uint32Array,
        distance: Output | null,
        range: Input,
        query?: structs.Query | null,
    ): void {
        const call = this.call;
        call.begin(
            "nearest",
            query?.observers instanceof GridQueries ? query.observers.count : this.count,
            APART,
        );
        call.finish(call.wasm.swt_grid_nearest(
            call.indexOutput(index, "index", EACH),
            distance == null ? call.zeroed(8) : call.output(distance, "distance", EACH),
            this.address,
            call.input(range, "range", EACH),
            query == null ? 0 : structs.writeQuery(call, query, this.count),
        ));
    }

    /**
     * The `k` nearest, nearest first. Observer i's start at element i * k of each array, and are
     * padded with `NONE` at `FAR`. `distances` may be null.
     */
    kNearest(
        indices: Uint32Array,
        distances: Float32Array | null,
        range: Input,
        k: number,
        query?: structs.Query | null,
    ): void {
        const call = this.call;
        call.begin(
            "kNearest",
            query?.observers instanceof GridQueries ? query.observers.count : this.count,
            APART,
        );
        call.finish(call.wasm.swt_grid_k_nearest(
            call.indexOutput(indices, "indices", call.count * k),
            distances == null ? 0 : call.packedOutput(distances, "distances", call.count * k),
            this.address,
            call.input(range, "range", EACH),
            call.whole(k, "k"),
            query == null ? 0 : structs.writeQuery(call, query, this.count),
        ));
    }

    /** How many targets each observer finds. */
    counts(counts: Uint32Array, range: Input, query?: structs.Query | null): void {
        const call = this.call;
        call.begin(
            "counts",
            query?.observers instanceof GridQueries ? query.observers.count : this.count,
            APART,
        );
        call.finish(call.wasm.swt_grid_counts(
            call.indexOutput(counts, "counts", EACH),
            this.address,
            call.input(range, "range", EACH),
            query == null ? 0 : structs.writeQuery(call, query, this.count),
        ));
    }

    /** All the targets that each observer finds, in one packed buffer. */
    lists(lists: Lists, range: Input, query?: structs.Query | null): void {
        const call = this.call;
        do {
            call.begin(
                "lists",
                query?.observers instanceof GridQueries ? query.observers.count : this.count,
                APART,
            );
            call.finish(call.wasm.swt_grid_lists(
                call.lists(lists, "lists"),
                this.address,
                call.input(range, "range", EACH),
                query == null ? 0 : structs.writeQuery(call, query, this.count),
            ));
        } while (call.hasGrownResults());
    }

    /**
     * The circles or spheres that touch, as in `touching`. Each pair comes once, with a < b, if
     * either agent wants the other. With `observers`, a is an observer and b is a target that it
     * wants. They come in no particular order, but in the same one on every back end and with any
     * jobs. A cone is the error `OPTIONS`.
     */
    pairs(pairs: Pairs, radius: Input, query?: structs.Query | null): void {
        const call = this.call;
        do {
            call.begin(
                "pairs",
                query?.observers instanceof GridQueries ? query.observers.count : this.count,
                APART,
            );
            call.finish(call.wasm.swt_grid_pairs(
                call.pairs(pairs, "pairs"),
                this.address,
                call.input(radius, "radius", this.count),
                query == null ? 0 : structs.writeQuery(call, query, this.count),
            ));
        } while (call.hasGrownResults());
    }

    /**
     * The three rules of flocking, over the targets that each observer finds. Each is zero if there
     * are none, and any output may be left out.
     *
     * separation: The sum of pushes away from those of them that are nearer than `separationRange`.
     * A push falls from 1 at no distance to 0 at that range. Agents on one point are pushed in a
     * direction chosen from their indices, and within one grid the two pushes are opposite.
     *
     * alignment: The mean of their `velocity`, leaving out any that is not finite.
     *
     * cohesion: The offset from the observer to their mean position.
     */
    flock(
        separation: VectorOutput | null,
        alignment: VectorOutput | null,
        cohesion: VectorOutput | null,
        velocity: VectorInput,
        range: Input,
        separationRange: Input,
        query?: structs.Query | null,
    ): void {
        const call = this.call;
        call.begin(
            "flock",
            query?.observers instanceof GridQueries ? query.observers.count : this.count,
            APART,
        );
        call.finish(call.wasm.swt_grid_flock(
            separation == null ? call.zeroed(24) : call.vectorOutput(separation, "separation", EACH),
            alignment == null ? call.zeroed(24) : call.vectorOutput(alignment, "alignment", EACH),
            cohesion == null ? call.zeroed(24) : call.vectorOutput(cohesion, "cohesion", EACH),
            this.address,
            call.vectorInput(velocity, "velocity", this.count),
            call.input(range, "range", EACH),
            call.input(separationRange, "separationRange", EACH),
            query == null ? 0 : structs.writeQuery(call, query, this.count),
        ));
    }

    /**
     * The agents that touch each of `count` areas, edges included. Either output may be null.
     *
     * lists: For each area, its agents in cell order.
     *
     * touched: The agents that touch any area. It needs its mask, of a bit for each agent.
     *
     * If either is too short, the call gives the error `CAPACITY` and sets both counts.
     */
    touching(
        lists: Lists | null,
        touched: Hits | null,
        bodies: structs.Bodies | null,
        areas: structs.Areas,
        count?: number,
    ): void {
        const call = this.call;
        do {
            call.begin("touching", count ?? countOf(areas?.from, areas?.to), APART);
            call.finish(call.wasm.swt_grid_touching(
                lists == null ? 0 : call.lists(lists, "lists"),
                touched == null ? 0 : call.hits(touched, "touched", this.count),
                this.address,
                bodies == null ? 0 : structs.writeBodies(call, bodies, this.count),
                structs.writeAreas(call, areas),
                call.count,
            ));
        } while (call.hasGrownResults());
    }

    /**
     * The first thing that each of `count` shots touches, at any speed, ends included. A shot that
     * starts touching an agent hits it at 0. Ties go to a wall, and then to the lowest index. Any
     * output may be left out.
     *
     * hitAgent, hitWall: The shots that an agent stopped, and those that a wall did.
     *
     * index: The agent, or else `NONE`.
     *
     * share: How much of its way the shot went, from 0 to 1. It is 1 with no hit.
     */
    sweep(
        hitAgent: Hits | null,
        hitWall: Hits | null,
        index: Uint32Array | null,
        share: Output | null,
        bodies: structs.Bodies | null,
        shots: structs.Shots,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("sweep", count ?? countOf(shots?.from, shots?.to), APART);
        call.finish(call.wasm.swt_grid_sweep(
            hitAgent == null ? 0 : call.hits(hitAgent, "hitAgent", EACH),
            hitWall == null ? 0 : call.hits(hitWall, "hitWall", EACH),
            index == null ? 0 : call.indexOutput(index, "index", EACH),
            share == null ? call.zeroed(8) : call.output(share, "share", EACH),
            this.address,
            bodies == null ? 0 : structs.writeBodies(call, bodies, this.count),
            structs.writeShots(call, shots),
            call.count,
        ));
    }
}

export abstract class WallQueries extends Built {

    /**
     * Passes the rays that touch a wall, ends included. Gives the distance to the first wall, or
     * else the ray's length, and the wall's unit normal, or else zero. Either may be left out.
     *
     * A ray that starts in or on a wall hits at 0, with a normal back along the ray. That is the
     * only way for a ray of zero length to hit, and its normal is -x. A ray along a segment hits
     * its near end. A ray that is not finite hits nothing, at distance 0.
     *
     * Walls with an upAxis take 3D rays too, which may hit a top or a bottom. To other walls, z is
     * the error `UNEXPECTED_Z`. The same goes for the next three functions.
     */
    castRay(
        hits: Hits,
        distance: Output | null,
        normal: VectorOutput | null,
        from: VectorInput,
        to: VectorInput,
        layers?: Bits | null,
        options?: structs.RayOptions | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("castRay", count);
        call.finish(call.wasm.swt_cast_ray_with(
            call.hits(hits, "hits", EACH),
            distance == null ? call.zeroed(8) : call.output(distance, "distance", EACH),
            normal == null ? call.zeroed(24) : call.vectorOutput(normal, "normal", EACH),
            this.address,
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            options == null ? 0 : structs.writeRayOptions(call, options),
            call.count,
        ));
    }

    /** Passes the points that are in or on a wall. One that is not finite is in none. */
    inWall(hits: Hits, point: VectorInput, layers?: Bits | null, count?: number): void {
        const call = this.call;
        call.begin("inWall", count);
        call.finish(call.wasm.swt_in_wall(
            call.hits(hits, "hits", EACH),
            this.address,
            call.vectorInput(point, "point", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.count,
        ));
    }

    /**
     * Passes the agents in the mask `among`, or all if it is null, whose ray from `eye` to `target`
     * is finite and hits nothing. To narrow a cone test, pass its mask as both `among` and `hits`.
     */
    lineOfSight(
        hits: Hits,
        eye: VectorInput,
        target: VectorInput,
        layers?: Bits | null,
        among?: Hits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("lineOfSight", count);
        call.finish(call.wasm.swt_line_of_sight(
            call.hits(hits, "hits", EACH),
            this.address,
            call.vectorInput(eye, "eye", EACH),
            call.vectorInput(target, "target", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            among == null ? 0 : call.mask(among, "among", EACH),
            call.count,
        ));
    }

    /**
     * Bends the velocity or direction `wish` away from walls, and keeps its length.
     *
     * Two rays of `length` feel ahead, at `angle` on either side of the wish. One that hits adds a
     * push of `strength` to the unit wish, square to it and away from its own side. If both hit
     * they cancel. When they give no push, a third ray of `forwardLength` feels straight ahead, and
     * pushes toward the nearer end of what it hits, or to the positive side on a tie. A length of 0
     * turns rays off.
     *
     * This gets round a pillar. A dead end, or a broad wall of several shapes, takes a flow field.
     */
    whiskers(
        out: VectorOutput,
        position: VectorInput,
        wish: VectorInput,
        length: Input,
        angle: Input,
        strength: Input,
        forwardLength: Input,
        layers?: Bits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("whiskers", count);
        call.finish(call.wasm.swt_whiskers(
            call.vectorOutput(out, "out", EACH),
            this.address,
            call.vectorInput(position, "position", EACH),
            call.vectorInput(wish, "wish", EACH),
            call.input(length, "length", EACH),
            call.input(angle, "angle", EACH),
            call.input(strength, "strength", EACH),
            call.input(forwardLength, "forwardLength", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.count,
        ));
    }

    /**
     * Moves round agents by velocity * dt, sliding along walls, and removes from `velocity` the
     * part that went into the last one. The whole path is swept, so no speed passes through a wall.
     * A move ends at the fourth wall it meets, and in a wedge, where the velocity becomes zero.
     *
     * An agent keeps a skin between itself and walls: a thousandth of its radius, and 5e-7 of its
     * coordinates. So a gap must be wider than the agent by two skins. A radius is at least 2e-6 of
     * the coordinates. An agent that starts touching or overlapping a wall is first pushed out, or
     * toward more room if it does not fit: by at most its diameter once its centre is in the open,
     * and never through a wall that it was clear of. A tile map counts as one wall for that. A `dt`
     * of 0 or less, or an input that is not finite, changes no bit.
     */
    moveAndSlide(
        position: VectorOutput,
        velocity: VectorOutput,
        radius: Input,
        layers: Bits | null,
        dt: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("moveAndSlide", count);
        call.finish(call.wasm.swt_move_and_slide(
            call.vectorOutput(position, "position", EACH),
            call.vectorOutput(velocity, "velocity", EACH),
            this.address,
            call.input(radius, "radius", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.input(dt, "dt", EACH),
            call.count,
        ));
    }

    /** `whiskers` with options, which may be null. */
    whiskersWith(
        out: VectorOutput,
        position: VectorInput,
        wish: VectorInput,
        length: Input,
        angle: Input,
        strength: Input,
        forwardLength: Input,
        layers?: Bits | null,
        options?: structs.MoverOptions | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("whiskersWith", count);
        call.finish(call.wasm.swt_whiskers_with(
            call.vectorOutput(out, "out", EACH),
            this.address,
            call.vectorInput(position, "position", EACH),
            call.vectorInput(wish, "wish", EACH),
            call.input(length, "length", EACH),
            call.input(angle, "angle", EACH),
            call.input(strength, "strength", EACH),
            call.input(forwardLength, "forwardLength", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            options == null ? 0 : structs.writeMoverOptions(call, options),
            call.count,
        ));
    }

    /** `moveAndSlide` with options, which may be null. */
    moveAndSlideWith(
        position: VectorOutput,
        velocity: VectorOutput,
        radius: Input,
        layers: Bits | null,
        dt: Input,
        options?: structs.MoverOptions | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("moveAndSlideWith", count);
        call.finish(call.wasm.swt_move_and_slide_with(
            call.vectorOutput(position, "position", EACH),
            call.vectorOutput(velocity, "velocity", EACH),
            this.address,
            call.input(radius, "radius", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.input(dt, "dt", EACH),
            options == null ? 0 : structs.writeMoverOptions(call, options),
            call.count,
        ));
    }
}

export abstract class FlowQueries extends Built {

    /**
     * Gives the unit direction from `position` to the next bend of its route, and the route's
     * length from `position`. An agent that follows it with `moveAndSlide`, by up to half a tile at
     * a time and never past that length, arrives and stops. One in a closed tile is led out. Off
     * the map or with no route, they are zero and `FAR`. Either may be left out.
     *
     * On a mesh, positions and directions have its dimensions, and a direction is level. An agent
     * arrives if it moves along the surface, and takes the links that `links` names. One that is
     * off the mesh or in a closed polygon is led to the nearest open place. Keep its steps well
     * under the length of the mesh's short edges.
     */
    sample(
        direction: VectorOutput | null,
        distance: Output | null,
        position: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("sample", count);
        call.finish(call.wasm.swt_flow_sample(
            direction == null ? call.zeroed(24) : call.vectorOutput(direction, "direction", EACH),
            distance == null ? call.zeroed(8) : call.output(distance, "distance", EACH),
            this.address,
            call.vectorInput(position, "position", EACH),
            call.count,
        ));
    }

    /**
     * Passes the agents whose route ends on a goal itself. The rest have no route, or one to the
     * nearest place that they can reach.
     */
    reachesGoal(hits: Hits, position: VectorInput, count?: number): void {
        const call = this.call;
        call.begin("reachesGoal", count);
        call.finish(call.wasm.swt_flow_reaches_goal(
            call.hits(hits, "hits", EACH),
            this.address,
            call.vectorInput(position, "position", EACH),
            call.count,
        ));
    }

    /**
     * Gives the number of the link that each agent should take now, since its route comes to that
     * link within `reach`, or else `NONE`. Make `reach` as long as a step. `landing` is the link's
     * far end, or with no link the position, and may be left out. A field on tiles is the error
     * `OPTIONS`.
     */
    links(
        links: Uint32Array,
        landing: VectorOutput | null,
        position: VectorInput,
        reach: Input,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("links", count);
        call.finish(call.wasm.swt_flow_links(
            call.indexOutput(links, "links", EACH),
            landing == null ? call.zeroed(24) : call.vectorOutput(landing, "landing", EACH),
            this.address,
            call.vectorInput(position, "position", EACH),
            call.input(reach, "reach", EACH),
            call.count,
        ));
    }
}

export abstract class MeshQueries extends Built {

    /**
     * Passes the points that are over or under the mesh, edges included, whatever its layers. Of
     * several floors, a point has the nearest in height. `polygons` gets the number that you gave
     * its polygon, or `NONE`.
     */
    locate(
        hits: Hits | null,
        polygons: Uint32Array | null,
        faces: Uint32Array | null,
        points: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("locate", count);
        call.finish(call.wasm.swt_mesh_locate(
            hits == null ? 0 : call.hits(hits, "hits", EACH),
            polygons == null ? 0 : call.indexOutput(polygons, "polygons", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(points, "points", EACH),
            call.count,
        ));
    }

    /**
     * As `locate`, giving the height of that floor. A point that fails keeps its own height. On a
     * flat mesh, all are 0.
     */
    height(
        hits: Hits | null,
        height: Output | null,
        faces: Uint32Array | null,
        points: VectorInput,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("height", count);
        call.finish(call.wasm.swt_mesh_height(
            hits == null ? 0 : call.hits(hits, "hits", EACH),
            height == null ? call.zeroed(8) : call.output(height, "height", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(points, "points", EACH),
            call.count,
        ));
    }

    /**
     * Stands points on the open part of the mesh. One that is close over or under open ground goes
     * straight to it. Any other goes to the nearest in 3D of such ground and the open part's edges.
     * With nothing open, or if it is not finite, a point stays as it is.
     */
    nearest(
        out: VectorOutput | null,
        faces: Uint32Array | null,
        points: VectorInput,
        layers?: Bits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("nearest", count);
        call.finish(call.wasm.swt_mesh_nearest(
            out == null ? call.zeroed(24) : call.vectorOutput(out, "out", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(points, "points", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.count,
        ));
    }

    /**
     * Moves points along the surface toward `to`, whose height is not read, and passes those that
     * an edge kept from it. They slide along edges for as long as that brings them nearer, and end
     * at the ground's height. No length of move passes through a wall. `faces` gets those of the
     * ends. With a `to` that is not finite, a point only stands.
     */
    move(
        hits: Hits | null,
        end: VectorOutput | null,
        faces: Uint32Array | null,
        from: VectorInput,
        to: VectorInput,
        layers?: Bits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("move", count);
        call.finish(call.wasm.swt_mesh_move(
            hits == null ? 0 : call.hits(hits, "hits", EACH),
            end == null ? call.zeroed(24) : call.vectorOutput(end, "end", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.count,
        ));
    }

    /**
     * Walks straight along the surface toward `to`, whose height is not read, and passes the rays
     * that an edge stops. Grazing a corner or running along an edge does not stop one. Gives how
     * far it got, where that is, and the edge's level unit normal toward the open side, or else
     * zero. The height of `end` tells which floor it reached. `faces` is for `from`. A ray that is
     * not finite has no length.
     */
    castRay(
        hits: Hits | null,
        distance: Output | null,
        end: VectorOutput | null,
        normal: VectorOutput | null,
        faces: Uint32Array | null,
        from: VectorInput,
        to: VectorInput,
        layers?: Bits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("castRay", count);
        call.finish(call.wasm.swt_mesh_cast_ray(
            hits == null ? 0 : call.hits(hits, "hits", EACH),
            distance == null ? call.zeroed(8) : call.output(distance, "distance", EACH),
            end == null ? call.zeroed(24) : call.vectorOutput(end, "end", EACH),
            normal == null ? call.zeroed(24) : call.vectorOutput(normal, "normal", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.count,
        ));
    }

    /**
     * Passes the points that have an edge of their own floor's open part nearer than `reach`. Gives
     * the distance to the nearest, or else `reach`, and the level unit direction away from it, or
     * else zero. A `reach` of 0 is no limit.
     */
    edgeDistance(
        hits: Hits | null,
        distance: Output | null,
        normal: VectorOutput | null,
        faces: Uint32Array | null,
        points: VectorInput,
        reach: Input,
        layers?: Bits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("edgeDistance", count);
        call.finish(call.wasm.swt_mesh_edge_distance(
            hits == null ? 0 : call.hits(hits, "hits", EACH),
            distance == null ? call.zeroed(8) : call.output(distance, "distance", EACH),
            normal == null ? call.zeroed(24) : call.vectorOutput(normal, "normal", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(points, "points", EACH),
            call.input(reach, "reach", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.count,
        ));
    }

    /**
     * Points of the open part, uniform by area on the ground plane, and seeded as in `random`.
     * `faces` is only written. With nothing open, the points are zero and have no face.
     */
    random(
        out: VectorOutput | null,
        faces: Uint32Array | null,
        layers: Bits | null,
        seed: Bits,
        tick: Bits,
        ids: Bits,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("random", count);
        call.finish(call.wasm.swt_mesh_random(
            out == null ? call.zeroed(24) : call.vectorOutput(out, "out", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.bits(seed, "seed", EACH),
            call.bits(tick, "tick", EACH),
            call.bits(ids, "ids", EACH),
            call.count,
        ));
    }

    /**
     * Passes the pairs with a way from the first point to the second, through the doors as they now
     * stand, and over links in the directions that they lead. `faces` is for `from`.
     */
    connected(
        hits: Hits | null,
        faces: Uint32Array | null,
        from: VectorInput,
        to: VectorInput,
        layers?: Bits | null,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("connected", count);
        call.finish(call.wasm.swt_mesh_connected(
            hits == null ? 0 : call.hits(hits, "hits", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(from, "from", EACH),
            call.vectorInput(to, "to", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.scratch(call.wasm.swt_mesh_scratch_bytes(this.address) >>> 0),
            call.wasm.swt_mesh_scratch_bytes(this.address) >>> 0,
            call.count,
        ));
    }

    /**
     * `random`, among the points that have a way to them from `from`. One that has no face stays as
     * it is. `faces` is read for `from`, and gets those of the new points.
     */
    randomConnected(
        out: VectorOutput | null,
        faces: Uint32Array | null,
        from: VectorInput,
        layers: Bits | null,
        seed: Bits,
        tick: Bits,
        ids: Bits,
        count?: number,
    ): void {
        const call = this.call;
        call.begin("randomConnected", count);
        call.finish(call.wasm.swt_mesh_random_connected(
            out == null ? call.zeroed(24) : call.vectorOutput(out, "out", EACH),
            faces == null ? 0 : call.indexOutput(faces, "faces", EACH),
            call.mesh(this, "mesh"),
            call.vectorInput(from, "from", EACH),
            layers == null ? call.zeroed(12) : call.bits(layers, "layers", EACH),
            call.bits(seed, "seed", EACH),
            call.bits(tick, "tick", EACH),
            call.bits(ids, "ids", EACH),
            call.scratch(call.wasm.swt_mesh_scratch_bytes(this.address) >>> 0),
            call.wasm.swt_mesh_scratch_bytes(this.address) >>> 0,
            call.count,
        ));
    }
}

export abstract class FogQueries extends Built {

    /** Passes the agents that stand on a tile which any of their `teams` sees now. */
    inSight(hits: Hits, position: VectorInput, teams?: Bits | null, count?: number): void {
        const call = this.call;
        call.begin("inSight", count);
        call.finish(call.wasm.swt_in_sight(
            call.hits(hits, "hits", EACH),
            this.address,
            call.vectorInput(position, "position", EACH),
            teams == null ? call.zeroed(12) : call.bits(teams, "teams", EACH),
            call.count,
        ));
    }
}
