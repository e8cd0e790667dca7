// node readme.js swap|restore
// npm packs the README beside package.json, whatever it is told, and ours is the C library's. So the
// package's own stands in for it while npm packs, without its links into the repository.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const [root, aside, own] = ["../../README.md", "../../.README.md", "README.md"].map((path) => new URL(path, import.meta.url));

// A pack that was interrupted has left it aside, too.
if (existsSync(aside)) renameSync(aside, root);
if (process.argv[2] === "swap") {
    renameSync(root, aside);
    writeFileSync(root, readFileSync(own, "utf8").replace(/\[([^\]]+)\]\(\.\.\/\.\.\/([^)]+)\)/g, "$1 (`$2` in the repository)"));
}
