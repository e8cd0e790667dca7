import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the README's programs, run one after another, print what they say", () => {
    const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
    const all = (pattern) => Array.from(readme.matchAll(pattern), (match) => match[1]).join("");
    const input = all(/^```js\n(.*?)^```/gms).replace('"swarmtick"', `"${new URL("../../dist/index.js", import.meta.url)}"`);
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
    assert.match(printed, /arrived/);
    assert.equal(printed, all(/\/\/ prints: (.*\n)/g));
});
