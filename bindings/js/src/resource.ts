/// <reference lib="esnext.disposable" preserve="true" />
import type { Call } from "./call.js";

/** Something in the module's memory. `free` or `using` gives that back at once, and else collection does. */
export abstract class Resource implements Disposable {
    /** @internal */
    readonly call: Call;

    /** @internal */
    constructor(call: Call) {
        this.call = call;
    }

    /** Gives its memory back. After that, using it throws. */
    abstract free(): void;

    declare [Symbol.dispose]: () => void;
}

// Where the engine has no such symbol, compilers of `using` look for the registered one.
Resource.prototype[(Symbol.dispose ?? Symbol.for("Symbol.dispose")) as typeof Symbol.dispose] = function () {
    this.free();
};
