#!/usr/bin/env bash
# Builds dist/: the library as a WebAssembly module with no imports but its memory, and the scripts.
# Any arguments are options for Meson.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/common.sh

# npm pack prints the tarball's name, and nothing else should.
exec >&2
[ -x bindings/js/node_modules/.bin/tsc ] || {
    echo "Run npm ci first."
    exit 1
}
build_wasm "$@"

cd bindings/js
rm -rf dist
node_modules/.bin/tsc
cp ../../LICENSE .

# The memory is declared shared only so that growing it detaches no typed array: see src/heap.ts.
# One thread uses it, so the library needs none of the atomics that the linker would ask for.
mapfile -t exports < <(sed -n 's/^    \(swt_\w*\)(.*/-Wl,--export=\1/p' src/generated/abi.ts)
clang --target=wasm32-wasi -nostartfiles -o dist/swarmtick.wasm "${exports[@]}" \
    ../../build/wasm-prefix/lib/libswarmtick.a -Wl,--no-entry,--strip-all \
    -Wl,-z,stack-size=1048576,--stack-first \
    -Wl,--import-memory,--shared-memory,--no-check-features \
    -Wl,--initial-memory=2097152,--max-memory=2147483648
chmod -x dist/swarmtick.wasm
