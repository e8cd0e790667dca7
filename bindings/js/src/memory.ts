// The module's memory.
//
// Growing an ordinary WebAssembly memory detaches every typed array on it. Growing a shared one
// detaches none: an old array goes on showing the same bytes. So the memory is shared, though only
// one thread sees it. Cross-origin isolation is needed to post such a memory, but not to make one.
//
// A shared memory never moves, so the engine reserves addresses for its maximum at once, and only
// takes pages as it grows. A phone may refuse a large maximum, so by default it is negotiated.

export const PAGE = 65536;
export const MIB = 2 ** 20;
/** The stack and the data, as the build links them. */
const MODULE_BYTES = 2 * MIB;
/** Below this, every address is a positive 32-bit integer. */
const MOST_BYTES = 2048 * MIB;
/** The maximums to try in turn, in MiB. A phone skips the first, since it may end the page for it. */
const USUAL_MAXIMUMS = [1024, 256, 128, 64, 32, 16];

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
function isPhone(): boolean {
    const { userAgent = "", maxTouchPoints = 0 } = globalThis.navigator ?? {};
    return /Android|iPhone|iPad|Mobile/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** A stated `maxBytes` is what the game needs, so it gets that or an error. */
export function reserveMemory(maxBytes?: number): { memory: WebAssembly.Memory; maxBytes: number } {
    if (maxBytes !== undefined && !(maxBytes >= 2 * MODULE_BYTES && maxBytes <= MOST_BYTES))
        throw new RangeError(`maxBytes must be from 4 MiB to 2 GiB, not ${maxBytes}`);
    const tries = maxBytes ? [maxBytes] : USUAL_MAXIMUMS.slice(+isPhone()).map((mebibytes) => mebibytes * MIB);
    let cause;
    for (const bytes of tries) {
        const maximum = Math.floor(bytes / PAGE);
        try {
            const memory = new WebAssembly.Memory({ initial: MODULE_BYTES / PAGE, maximum, shared: true });
            return { memory, maxBytes: maximum * PAGE };
        } catch (error) {
            if (!(error instanceof RangeError)) throw error;
            cause = error;
        }
    }
    throw new RangeError(`This device refuses to reserve ${tries.at(-1)} bytes. Pass a lower maxBytes`, { cause });
}
