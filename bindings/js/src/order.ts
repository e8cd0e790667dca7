// An order, as a plain object and as the struct that C takes.
import type { Call } from "./call.js";
import type { Bits, Input, VectorInput } from "./columns.js";
import { swt_order as layout } from "./generated/abi.js";
import * as constants from "./generated/constants.js";

/**
 * - `move`: go to `goal`.
 * - `patrol`: go to and fro between here and `goal`. Queued, it joins the round.
 * - `chase`: keep within `range` of the agent `target`, until that one is gone.
 * - `follow`: keep within `range` of the crowd's own `goal`, until that is not finite.
 * - `stop`: become idle.
 * - `hold`: stand, and give way to nobody.
 */
export type OrderKind = "move" | "patrol" | "chase" | "follow" | "stop" | "hold";

/**
 * - `gather`: round the goal, in no shape.
 * - `keep`: the shape that the group has now.
 * - `line`: abreast.
 * - `box`: in ranks and files.
 * - `wedge`: one in front, and one more in each rank behind.
 * - `slots`: your own `slots`.
 */
export type Formation = "gather" | "keep" | "line" | "box" | "wedge" | "slots";

/** Each column has one value for the group, or one for each of those who get the order. */
export interface Order {
    /** `move` by default. */
    kind?: OrderKind;
    goal?: VectorInput;
    /** Puts it after the agent's other orders, in place of ending them. */
    queued?: boolean;
    /** It stops this near, between centres. A chaser always stops on touching. */
    range?: Input;
    /** An index in the crowd as it lies now. The chase survives any sorting. */
    target?: Bits;
    /** For a move or a patrol to one goal, on which it is centred. `gather` by default. */
    formation?: Formation;
    /** Keeps the formation on the way, at the pace of its slowest. It still breaks up for a gate. */
    marches?: boolean;
    /** The way that it faces on the ground plane. By default that is from the group to its goal. */
    facing?: { readonly x: number; readonly y: number };
    /** Between centres in a line, box or wedge. By default 3 of the widest radii. */
    spacing?: number;
    /** The most abreast in a line or box. By default a box is square. */
    files?: number;
    /** From the goal: x is ahead, and y is a quarter turn on from that. */
    slots?: VectorInput;
}

const KINDS: Record<OrderKind, number> = {
    move: constants.MOVE, patrol: constants.PATROL, chase: constants.CHASE, follow: constants.FOLLOW,
    stop: constants.STOP, hold: constants.HOLD,
};
const FORMATIONS: Record<Formation, number> = {
    gather: 0, keep: constants.FORMATION_KEEP, line: constants.FORMATION_LINE, box: constants.FORMATION_BOX,
    wedge: constants.FORMATION_WEDGE, slots: constants.FORMATION_SLOTS,
};
const KEYS = new Set<keyof Order>(
    ["kind", "goal", "queued", "range", "target", "formation", "marches", "facing", "spacing", "files", "slots"]);

/** @internal */
export function writeOrder(call: Call, order: Order, members: number): number {
    const at = call.options(order, "order", KEYS, layout.sizeof);
    const { goal, range, target, facing, slots } = order, kind = order.kind ?? "move";
    call.setWord(at + layout.kind, call.choice(kind, "kind", KINDS));
    call.setWord(at + layout.formation, call.choice(order.formation ?? "gather", "formation", FORMATIONS));
    call.setWord(at + layout.queued, call.flag(order.queued ?? false, "queued"));
    call.setWord(at + layout.marches, call.flag(order.marches ?? false, "marches"));
    call.setFloat(at + layout.spacing, call.number(order.spacing ?? 0, "spacing"));
    call.setWord(at + layout.files, call.whole(order.files ?? 0, "files"));
    // C would take a missing goal for the origin, and a missing target for the first agent.
    if (goal != null || kind === "move" || kind === "patrol")
        call.markAsGiven(call.vectorInput(goal!, "goal", members, at + layout.goal));
    if (target != null) call.bits(target, "target", members, at + layout.target);
    else if (kind === "chase") call.refuse(TypeError, "target", "is needed for a chase");
    if (range != null) call.input(range, "range", members, at + layout.range);
    if (slots != null) call.offsets(slots, "slots", members, at + layout.slots);
    if (facing != null) {
        if ("z" in facing) call.fail("UNEXPECTED_Z", "facing has a z, but lies on the ground plane");
        call.setFloat(at + layout.facing_x, call.number(facing.x, "facing.x"));
        call.setFloat(at + layout.facing_y, call.number(facing.y, "facing.y"));
    }
    return at;
}

/** @internal How many of a crowd's agents the targets of a written order reach over. */
export function reachOfTargets(call: Call, at: number, members: number): number {
    const data = call.word(at + layout.target), stride = call.word(at + layout.target + 4);
    if (data === 0) return 0;
    if (stride === 0) return call.word(at + layout.target + 8) + 1;
    let reach = 0;
    for (let i = 0; i < members; i++) reach = Math.max(reach, call.word(data + i * stride) + 1);
    return reach;
}
