import type { STATUSES } from "./generated/abi.js";

export type ErrorCode = Exclude<(typeof STATUSES)[number], "OK">;

/** The library refused a call, and wrote nothing. */
export class SwarmtickError extends Error {
    override readonly name = "SwarmtickError";

    /** @param code The status in C, without its prefix. */
    constructor(readonly code: ErrorCode, message: string) {
        super(message);
    }
}
