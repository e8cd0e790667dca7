import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "../../dist/index.js";
import * as abi from "../../dist/generated/abi.js";
import { playScene } from "../scene.js";
import { fails, swt } from "./helpers.js";

/** tests/matrix/npm holds this to the hash that C gives. */
const HASH = playScene(swt);

test("both back ends pass the self-test and give one hash", async () => {
    const own = await load({ wasm: readFileSync(new URL("../../dist/swarmtick.wasm", import.meta.url)) });
    assert.equal(own.version, JSON.parse(readFileSync(new URL("../../../../package.json", import.meta.url))).version);
    assert.equal(own.backend, "wasm");
    for (own.backend of ["scalar", "wasm"]) assert.deepEqual([own.selfTest(), playScene(own)], [true, HASH]);
    fails(() => (own.backend = "abacus"), "UNKNOWN_BACKEND");
});

test("the structs are laid out as clang lays them out", () => {
    const facts = Object.entries(abi).filter(([name]) => name.startsWith("swt_")).flatMap(([struct, layout]) =>
        Object.entries(layout).map(([member, at]) =>
            `_Static_assert(${member === "sizeof" ? `sizeof(${struct})` : `offsetof(${struct}, ${member})`} == ${at}, "");`));
    const include = fileURLToPath(new URL("../../../../include", import.meta.url));
    assert.ok(facts.length > 100);
    execFileSync("clang", ["--target=wasm32-wasi", "-fsyntax-only", "-I", include, "-xc", "-"],
        { input: ["#include <swarmtick.h>", ...facts].join("\n") });
});
