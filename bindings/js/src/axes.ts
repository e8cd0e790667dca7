// Refuses a call whose vectors disagree about which axis is up.
//
// C reads a missing z as 0. But most 3D engines have y up, so 2D agents would then take a point's
// height for a place on the ground, and a mesh would take a 2D point's y for its height.
import type { Vector } from "./columns.js";
import type { Frame } from "./frame.js";
import { UP_Z } from "./generated/constants.js";

const ON_THE_GROUND = "For a ground plane with y up, as in three.js, pass { x: point.x, y: point.z }";

/** @internal */
export class Axes {
    /** The names of the call's 2D agents, of a single 3D point, and of any input that has no z. */
    #flat = "";
    #point = "";
    #withoutZ = "";
    #needsZ = false;

    begin(): void {
        this.#flat = this.#point = this.#withoutZ = "";
        this.#needsZ = false;
    }

    noteVector(call: Frame, v: Vector<unknown>, name: string): void {
        const isPoint = typeof v.x === "number" && typeof v.y === "number";
        if (v.z === undefined) this.#withoutZ = name;
        if (v.z === undefined && !isPoint) this.#flat = name;
        if (typeof v.z === "number" && isPoint) this.#point = name;
        this.#expectAgreement(call);
    }

    noteFlat(call: Frame, name: string): void {
        this.#flat = name;
        this.#expectAgreement(call);
    }

    noteMesh(call: Frame, upAxis: number): void {
        this.#needsZ = upAxis !== 0 && upAxis !== UP_Z;
        this.#expectAgreement(call);
    }

    /** What to add to the text of a status that C gave. */
    explain(code: string): string {
        if (code !== "UNEXPECTED_Z" && code !== "MISSING_Z") return "";
        if (code === "MISSING_Z" && this.#withoutZ) return ` ${this.#withoutZ} has no z`;
        return this.#point && ` ${this.#point} has a z. ${ON_THE_GROUND}`;
    }

    #expectAgreement(call: Frame): void {
        if (this.#needsZ && this.#withoutZ) call.fail("MISSING_Z", `${this.#withoutZ} has no z, but the mesh is 3D`);
        if (this.#flat && this.#point)
            call.fail("UNEXPECTED_Z", `${this.#point} is a 3D point, but ${this.#flat} is 2D. ${ON_THE_GROUND}`);
    }
}
