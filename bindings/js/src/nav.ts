import { type Agents, type AgentState, STATES } from "./agents.js";
import { Built } from "./built.js";
import { type Call, EACH } from "./call.js";
import { type Input, lengthOf, type Output } from "./columns.js";
import * as abi from "./generated/abi.js";
import { type Crowd, writeCrowd } from "./generated/options.js";
import { Hits } from "./hits.js";
import { type Box, type MapOrMesh, writeArea, writeMapOrMesh } from "./level.js";
import { type Order, reachOfTargets, writeOrder } from "./order.js";

export type Level = MapOrMesh & {
    mostAgents: number;
    /**
     * Agents that pass the same gaps and have the same `wallLayers` are of one size. There is room
     * for 8 sizes in use at once by default, and for at most 64. Beyond that, the widest share one.
     */
    mostSizes?: number;
    /** The orders that may wait in all agents' queues. By default 4 for each agent, and 4,096. */
    mostQueued?: number;
    /** How much a step may plan, in areas searched. By default 2,500, or an eighth of its count. */
    planningWork?: number;
};

/**
 * A crowd under orders. Its `wish` moves those that have no order, its `goal` is the point that a
 * `follow` follows, and its `walls` are by default the level's tiles.
 */
export interface NavCrowd extends Crowd {
    agents: Agents;
    maxSpeed: Input;
}

const LEVEL_KEYS = new Set(["map", "mesh", "costOf", "mostAgents", "mostSizes", "mostQueued", "planningWork"]);

function writeLevel(call: Call, level: Level): number {
    const layout = abi.swt_level, at = call.options(level, "level", LEVEL_KEYS, layout.sizeof);
    writeMapOrMesh(call, level, at, layout);
    call.setWord(at + layout.most_agents, call.whole(level.mostAgents, "mostAgents"));
    call.setWord(at + layout.most_sizes, call.whole(level.mostSizes ?? 0, "mostSizes"));
    call.setWord(at + layout.most_queued, call.whole(level.mostQueued ?? 0, "mostQueued"));
    call.setWord(at + layout.planning_work, call.whole(level.planningWork ?? 0, "planningWork"));
    return at;
}

function writeNavCrowd(call: Call, crowd: NavCrowd): number {
    const at = writeCrowd(call, crowd);
    if (crowd.agents == null) call.refuse(TypeError, "the crowd", "needs agents. Allocate them with agents()");
    return at;
}

/** For a function that uses no other member of the crowd. */
function writeAgents(call: Call, crowd: { agents: Agents }): number {
    const at = call.zeroed(abi.swt_crowd.sizeof);
    call.setWord(at, abi.swt_crowd.sizeof);
    call.setWord(at + abi.swt_crowd.agents, call.agents(crowd?.agents, "agents", EACH));
    return at;
}

/** A level as agents walk it, and the routes under way on it. */
export class Nav extends Built {
    #level: Level;

    /** @internal */
    constructor(call: Call, level: Level) {
        super(call);
        call.begin("nav");
        const at = writeLevel(call, level);
        this.buildIn(call.wasm.swt_nav_bytes(at) >>> 0, (out, memory, bytes) =>
            call.wasm.swt_nav_build(out, memory, bytes, at));
        this.#level = { ...level };
    }

    /**
     * Gives an order, which takes effect in the next step. `who` is hits or any array of indices, and
     * by default the whole crowd. With a `count`, only that many of them get it.
     */
    order(crowd: NavCrowd, order: Order, who?: Hits | ArrayLike<number> | null, count?: number): void {
        const { call } = this, list = who instanceof Hits ? who.indices : who;
        call.begin("order");
        call.noteMesh(this.#level.mesh?.upAxis ?? 0);
        call.onlyReads = true;
        const given = list == null ? lengthOf(crowd?.position) : call.lengthOfArray(list, "who");
        const members = call.needed(given, list == null ? "position" : "who", call.whole(count ?? given, "count"));
        const orderAt = writeOrder(call, order, members), whoAt = list == null ? 0 : call.temporary(4 * members);

        // The crowd's columns must reach every agent that is named.
        let reach = Math.max(reachOfTargets(call, orderAt, members), list == null ? members : 0);
        for (let i = 0; list != null && i < members; i++) {
            const agent = call.whole(list[i], "each of who");
            call.setWord(whoAt + 4 * i, agent);
            reach = Math.max(reach, agent + 1);
        }
        call.needed(reach, "who", EACH);
        call.finish(call.wasm.swt_nav_order(this.address, writeNavCrowd(call, crowd), orderAt, whoAt, members));
    }

    /** Plans, steers and moves. Pass all the living agents each time. */
    step(crowd: NavCrowd, dt: number, count?: number): void {
        const { call } = this;
        call.begin("step", count);
        call.noteMesh(this.#level.mesh?.upAxis ?? 0);
        call.finish(call.wasm.swt_nav_step(this.address, writeNavCrowd(call, crowd), call.number(dt, "dt"),
            call.count));
    }

    /**
     * Reads the tiles that `area` touches again, or by default all, after you have changed them in
     * its map. On a mesh it takes the doors as they now stand, or the mesh as it was built again.
     * Orders carry on, and the next step puts out any agent that is caught in a wall.
     */
    update(area?: Box | null): void {
        const { call } = this;
        call.begin("update");
        call.finish(call.wasm.swt_nav_update(this.address, writeLevel(call, this.#level), writeArea(call, area)));
    }

    /** Passes the agents that are in this state. */
    inState(hits: Hits, crowd: { agents: Agents }, state: AgentState, count?: number): void {
        const { call } = this;
        call.begin("inState", count ?? crowd?.agents?.length);
        const hitsAt = call.hits(hits, "hits", EACH), at = writeAgents(call, crowd);
        call.finish(call.wasm.swt_in_state(hitsAt, at, call.choice(state, "state", STATES), call.count));
    }

    /**
     * Gives the index of the link that each agent is on, or `NONE`, and the share of it that it has
     * gone. Play a jump or a climb by those.
     */
    links(links: Uint32Array | null, shares: Output | null, crowd: NavCrowd, count?: number): void {
        const { call } = this;
        call.begin("links", count);
        const linksAt = links == null ? 0 : call.indexOutput(links, "links", EACH);
        const sharesAt = shares == null ? call.zeroed(abi.swt_out.sizeof) : call.output(shares, "shares", EACH);
        call.onlyReads = true;
        call.finish(call.wasm.swt_nav_links(linksAt, sharesAt, this.address, writeNavCrowd(call, crowd),
            call.count));
    }

    /**
     * Carries the crowd's orders from another nav to this one, which has just been made for more
     * agents or on another level. `from` may then be freed.
     */
    carryOrders(from: Nav, crowd: { agents: Agents }, count?: number): void {
        const { call } = this;
        call.begin("carryOrders", count);
        call.finish(call.wasm.swt_nav_carry_orders(this.address, call.own(from, Nav, "from").address,
            writeAgents(call, crowd), call.count));
    }

    /** Makes it a copy of another. That and a copy of the crowd's columns are a whole snapshot. */
    copyFrom(other: Nav): void {
        this.call.begin("copyFrom");
        this.copyMemoryOf(this.call.own(other, Nav, "other"));
        this.#level = other.#level;
    }
}
