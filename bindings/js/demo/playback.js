// Plays snapshots at the screen's rate, however fast or unevenly they come. The playhead is a
// fractional tick that eases toward the newest one, and so trails it by a steady time.

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/** It trails by this many of the usual gaps between snapshots, so that one is always ahead. */
const TRAIL = 2.5;
/** In milliseconds. A longer gap is a pause, and says nothing of the pace. */
const LONGEST_GAP = 250;

export class Playback {
    /** From the last that the playhead has passed. @type {Snapshot[]} */
    #snapshots;
    #gap = 1000 / 60;
    #addedAt = 0;
    #playedAt = 0;

    /** @param {Snapshot} first */
    constructor(first) {
        this.#snapshots = [first];
        this.playhead = first.ticks;
    }

    get newest() {
        return this.#snapshots[this.#snapshots.length - 1];
    }

    /** @param {Snapshot} snapshot @param {number} now */
    add(snapshot, now) {
        if (snapshot.ticks < this.newest.ticks) {
            // The scene was reset.
            this.#snapshots = [];
            this.playhead = snapshot.ticks;
        } else if (snapshot.ticks === this.newest.ticks) {
            this.#snapshots.pop();
        } else {
            if (now - this.#addedAt < LONGEST_GAP) this.#gap += 0.1 * (now - this.#addedAt - this.#gap);
            this.#addedAt = now;
        }
        this.#snapshots.push(snapshot);
    }

    /** Gives the two snapshots to blend at this time, and the share of the second. @param {number} now */
    play(now) {
        const behind = (this.newest.ticks - this.playhead) * Math.exp((this.#playedAt - now) / (TRAIL * this.#gap));
        this.playhead = this.newest.ticks - (behind < 0.02 ? 0 : behind);
        this.#playedAt = now;
        while (this.#snapshots[1]?.ticks <= this.playhead) this.#snapshots.shift();
        const [from, to = from] = this.#snapshots;
        return { from, to, share: to === from ? 0 : (this.playhead - from.ticks) / (to.ticks - from.ticks) };
    }
}
