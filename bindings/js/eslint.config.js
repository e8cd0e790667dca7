import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    { ignores: ["dist"] },
    js.configs.recommended,
    ...typescript.configs.recommended,
    { files: ["demo/*.js", "test/browser.js"], languageOptions: { globals: globals.browser } },
    { files: ["*.js", "test/*.js"], languageOptions: { globals: globals.node } },
];
