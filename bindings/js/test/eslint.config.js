// For `npm run lint`. The patterns start at the repository's root.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    { ignores: ["**/dist"] },
    js.configs.recommended,
    ...typescript.configs.recommended,
    { files: ["bindings/js/{demo,test}/**/*.js"], languageOptions: { globals: globals.browser } },
    { files: ["bindings/js/*.js", "bindings/js/test/**/*.js"], languageOptions: { globals: globals.node } },
];
