# shellcheck shell=bash
# What the checks in this folder share. Each exits with 0, with 77 for skipped, or with a failure.
# One that has to leave out only a part prints "skipped: REASON", and goes on.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tools/common.sh
source tools/cross.sh
need_toolchain pkg-config:pkg-config "<cmocka.h>:libcmocka-dev" "<assimp/cimport.h>:libassimp-dev"

matrix=$PWD/build/matrix
mkdir -p "$matrix"

skip() {
    echo "skipped: $*"
    exit 77
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

only_on_x86_64() {
    [ "$(uname -m)" = x86_64 ] || skip "this check needs an x86-64 host"
}

public_functions() {
    grep -rhoP '^SWT_API [^(]*\K\bswt_\w+(?=\()' include | sort
}

# build NAME MESON_OPTION... Builds in $matrix/NAME, with warnings as errors.
build() {
    configure "$matrix/$1" -Dwerror=true "${@:2}"
    quietly ninja -C "$matrix/$1"
}

# build_quick_tests NAME MESON_OPTION... Builds only the library, and the tests outside brute_force.
build_quick_tests() {
    configure "$matrix/$1" -Dwerror=true -Dtests=enabled -Ddefault_library=static "${@:2}"
    quietly ninja -C "$matrix/$1" src/libswarmtick.a quick_tests
}

# The same build as tests/run makes, for checks that only look at it.
build_default() {
    configure build -Dtests=enabled -Dbench=enabled
    quietly ninja -C build
}

# run_meson_tests NAME MESON_TEST_OPTION...
run_meson_tests() {
    test_and_say_what_was_skipped "$matrix/$1" "${@:2}" | grep -avE '^$|: +0 *$|^Full log'
}

# Fused multiply-adds and estimates, on x86-64 and AArch64. They give other bits on other CPUs.
inexact_instructions() {
    "$1" -d --no-show-raw-insn "$2" |
        grep -E $'\t(vfn?m(add|sub)|v?rcp|v?rsqrt|fn?m(add|sub)|fml[as]|frecp|frsqrt)' || true
}

# expect_exact_instructions OBJDUMP FILE
expect_exact_instructions() {
    local listing found
    listing=$("$1" -d --no-show-raw-insn "$2" | grep -cE 'mulps|fmul') || fail "no code in $2"
    found=$(inexact_instructions "$1" "$2")
    [ -z "$found" ] || fail "$2 has inexact instructions: $(head -n 5 <<<"$found")"
    echo "${2##*/}: $listing multiplies, none fused, and no estimates"
}
