# shellcheck shell=bash
# For the checks that use swarmtick as a game would, from a folder outside the checkout.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
examples=$outside/examples
cp -R examples/integration "$examples"

# The flags that would do most harm, if they reached the library's arithmetic.
reckless_flags=(-Ofast -march=native -flto)

# snapshot [--baseline] Commits the working tree, as it is now, to a new repository in
# $outside/swarmtick. With the flag it has only the first SIMD back end, and builds in half the time.
snapshot() {
    need git:git
    local copy=$outside/swarmtick
    git init -q -b main "$copy"
    git --git-dir="$copy/.git" --work-tree=. add --all
    git -C "$copy" checkout -q -- .
    [ "${1:-}" != --baseline ] || sed -i -E 's/^(\w+_backends \+= \w+).*/\1/' "$copy/src/recipe.txt"
    git -C "$copy" -c user.name=check -c user.email=check@example.invalid -c commit.gpgsign=false \
        commit -q --all --no-verify -m snapshot
}

# install_library SOURCE MESON_OPTION... Builds the library alone, and installs it in $outside/prefix.
install_library() {
    quietly meson setup "$outside/build" "$1" --prefix="$outside/prefix" --libdir=lib \
        --auto-features=disabled -Dwerror=true "${@:2}"
    quietly meson install -C "$outside/build"
}

# From here on, running Meson fails.
forbid_meson() {
    mkdir "$outside/forbidden"
    ln -s "$(type -P false)" "$outside/forbidden/meson"
    PATH=$outside/forbidden:$PATH
}

# cmake_build SOURCE BUILD CMAKE_OPTION...
cmake_build() {
    need cmake:cmake make:make
    quietly cmake -S "$1" -B "$2" -Werror=dev "${@:3}"
    quietly cmake --build "$2" --parallel "$(nproc)"
}

# expect_game_runs COMMAND... The output of examples/integration/main.c, on a SIMD back end.
expect_game_runs() {
    local said version
    version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build)
    said=$("$@" | tr -d '\r') || fail "$* failed"
    [[ $said == "swarmtick $version on "*": 2 of 3 guards are near" ]] || fail "$* said: $said"
    [[ $said != *scalar* ]] || fail "$* has no SIMD back end"
    echo "$said"
}

# link_pinned PROGRAM LINK_ARGUMENT... Builds tests/self_test/pinned.c with $CC, for the library given.
# The scenes' own arithmetic is hashed too, so they alone are compiled with the exact flags.
link_pinned() {
    local compiler exact root=$PWD
    read -ra compiler <<<"${CC:-cc}"
    read -ra exact <<<"$(recipe exact_float_args)"
    if [ ! -d "$outside/pinned-objects" ]; then
        mkdir "$outside/pinned-objects"
        (cd "$outside/pinned-objects" && "${compiler[@]}" -std=c11 -O2 "${exact[@]}" -I"$root" \
            -I"$root/include" -c "$root/tests/self_test/pinned.c" "$root"/bench/scenes/{guards,flock,horde,battle,map_file}.c)
    fi
    "${compiler[@]}" "$outside"/pinned-objects/*.o "${@:2}" -lm -o "$1"
}

# expect_pinned_hashes BACKEND COMMAND... Runs that program, which must have tried BACKEND.
expect_pinned_hashes() {
    local said backends
    said=$("${@:2}" | tr -d '\r') || fail "the pinned hashes differ:"$'\n'"$said"
    backends=$(sed -n 's/^self-test on \(.*\): ok$/\1/p' <<<"$said" | xargs)
    [[ " $backends " == *" $1 "* ]] || fail "the back end $1 did not run:"$'\n'"$said"
    echo "self-test and pinned hashes: $backends"
}

# The SIMD back end that every CPU like this one has.
baseline_backend() {
    recipe "$(uname -m)_backends" | cut -d ' ' -f 1
}

# expect_exact_despite_parent COMPILE_COMMANDS LIBRARY
expect_exact_despite_parent() {
    grep -qE -- "${reckless_flags[*]}.*simd/sense\.c" "$1" ||
        fail "the parent's flags never reached the library, so this proves nothing"
    need objdump:binutils
    expect_exact_instructions objdump "$2"
    # Linking with -Ofast also makes the program run with flush-to-zero.
    link_pinned "$outside/pinned" "${reckless_flags[@]}" "$2"
    expect_pinned_hashes "$(baseline_backend)" "$outside/pinned"
}
