#!/usr/bin/env bash
# build.sh            builds bindings/js/dist from today's sources, for the tests and the demo
# build.sh --refresh  also replaces the committed swarmtick.wasm, which npm installs and packs
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/common.sh

if [ $# != 0 ] && [ "$*" != --refresh ]; then
    sed -n '2,3s/^# //p' bindings/js/build.sh >&2
    exit 2
fi
need_npm_install .
build_wasm -Dbuildtype=release
module=build/wasm/swarmtick.wasm

# The memory is declared shared only so that growing it detaches no typed array: see src/heap.ts.
# One thread uses it, so the library needs none of the atomics that the linker would ask for.
mapfile -t exports < <(sed -n 's/^    \(swt_\w*\)(.*/-Wl,--export=\1/p' bindings/js/src/generated/abi.ts)
clang --target=wasm32-wasi -nostartfiles -o $module "${exports[@]}" \
    build/wasm-prefix/lib/libswarmtick.a -Wl,--no-entry,--strip-all \
    -Wl,-z,stack-size=1048576,--stack-first \
    -Wl,--import-memory,--shared-memory,--no-check-features \
    -Wl,--initial-memory=2097152,--max-memory=2147483648
chmod -x $module

# The same sources and these tools give the same bytes, wherever the checkout is.
{
    clang --version | sed -n 1p
    wasm-ld --version
    echo "wasi-libc $(cksum </usr/lib/wasm32-wasi/libc.a)"
    echo "SIMDe $(sed -n 's/^#define SIMDE_VERSION_M[A-Z]* //p' build/simde-alone/simde/simde-common.h | paste -sd .)"
} >$module.tools

node bindings/js/compile.js bindings/js/dist $module
[ $# = 0 ] || cp $module $module.tools bindings/js
