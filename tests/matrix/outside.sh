# shellcheck shell=bash
# For the checks that use swarmtick as a game would, from a folder outside the checkout.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

outside=$(mktemp -d)
trap 'stop_wine; rm -rf "$outside"' EXIT
examples=$outside/examples
cp -R examples/integration "$examples"

# No check may reach SIMDe's own server, or any other, through git.
export GIT_ALLOW_PROTOCOL=file

# The flags that would do most harm, if they reached the library's arithmetic.
reckless_flags=(-Ofast -march=native -flto)

commit_all() {
    git -C "$1" -c user.name=check -c user.email=check@example.invalid -c commit.gpgsign=false \
        commit -q --all --no-verify -m snapshot
}

# Commits the working tree, as it is now, to a new repository in $outside/swarmtick.
snapshot() {
    need git:git
    local copy=$outside/swarmtick
    git init -q -b main "$copy"
    git --git-dir="$copy/.git" --work-tree=. add --all
    git -C "$copy" checkout -q -- .
    commit_all "$copy"
}

# Makes the snapshot build several times as fast, for a check of how it compiles and links.
unoptimise_snapshot() {
    echo 'optimise_args += -O0' >>"$outside/swarmtick/src/recipe.txt"
    lighten_snapshot
}

# Makes it build three times as fast, by not forcing a copy of each loop, for a check of the flags
# that reach the arithmetic. That is optimised as usual.
lighten_snapshot() {
    echo 'optimise_args += -DSWT_SANITIZED' >>"$outside/swarmtick/src/recipe.txt"
    commit_all "$outside/swarmtick"
}

simde_wrap() {
    sed -n "s/^$1 = //p" subprojects/simde.wrap
}

# Sets $simde to a folder that holds simde/ alone. It is the version that the builds fetch, from
# conda-forge. Without micromamba it is the system's.
get_pinned_simde() {
    local tag
    tag=$(simde_wrap revision)
    simde=$matrix/simde-${tag#v}/include
    if [ -d "$simde/simde" ]; then
        return
    elif is_present micromamba; then
        quietly micromamba create --yes --prefix "${simde%/*}" --no-deps --override-channels \
            -c conda-forge "simde=${tag#v}"
    else
        echo "skipped: SIMDe $tag, which needs micromamba. The system's stands in"
        simde=$(simde_alone)
    fi
}

# From here on, git finds a local repository at SIMDe's URL. Past the tag its headers are gone.
mirror_simde() {
    need git:git
    get_pinned_simde
    local mirror=$outside/simde-mirror
    git init -q -b master "$mirror"
    cp -RL "$simde/simde" "$mirror/"
    echo "error('This needs a C++ compiler.')" >"$mirror/meson.build"
    git -C "$mirror" -c core.compression=0 add --all
    commit_all "$mirror"
    git -C "$mirror" -c tag.gpgsign=false tag "$(simde_wrap revision)"
    git -C "$mirror" rm -qr simde
    commit_all "$mirror"
    GIT_CONFIG_VALUE_0=$(simde_wrap url)
    export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$mirror.insteadOf" GIT_CONFIG_VALUE_0
}

# says TEXT COMMAND... The command succeeds, and prints that.
says() {
    local said
    said=$("${@:2}" 2>&1) || fail "${*:2} failed:"$'\n'"$said"
    [[ $(tr -s ' \n' ' ' <<<"$said") == *"$1"* ]] || fail "${*:2} did not say '$1':"$'\n'"$said"
}

# refuses TEXT COMMAND... The command fails, and prints that.
refuses() {
    local said
    ! said=$("${@:2}" 2>&1) || fail "${*:2} succeeded:"$'\n'"$said"
    [[ $(tr -s ' \n' ' ' <<<"$said") == *"$1"* ]] || fail "${*:2} did not say '$1':"$'\n'"$said"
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
    local said
    said=$("$@" | tr -d '\r') || fail "$* failed"
    [[ $said == "swarmtick $(version) on "*": 2 of 3 guards are near" ]] || fail "$* said: $said"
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
    grep -qE -- "${reckless_flags[*]}.*sense/simd\.c" "$1" ||
        fail "the parent's flags never reached the library, so this proves nothing"
    need objdump:binutils
    expect_exact_instructions objdump "$2"
    # Linking with -Ofast also makes the program run with flush-to-zero.
    link_pinned "$outside/pinned" "${reckless_flags[@]}" "$2"
    expect_pinned_hashes "$(baseline_backend)" "$outside/pinned"
}

# From here on, clang-cl and lld-link find tests/stand_ins in place of Microsoft's x86-64 C library.
build_stand_in_runtime() {
    export INCLUDE=$PWD/tests/stand_ins LIB=$outside/runtime
    mkdir "$LIB"
    clang-cl /c /O2 /GS- /Zl /Fo"$LIB/" tests/stand_ins/{runtime,start}.c
    llvm-dlltool -m i386:x86-64 -d tests/stand_ins/msvcrt.def -l "$LIB/imports.lib"
    llvm-lib /out:"$LIB/msvcrt.lib" "$LIB"/*.obj "$LIB/imports.lib"
    local name
    for name in libcmt msvcrtd; do cp "$LIB/msvcrt.lib" "$LIB/$name.lib"; done
    for name in oldnames kernel32 user32 gdi32 winspool shell32 ole32 oleaut32 uuid comdlg32 advapi32; do
        echo '!<arch>' >"$LIB/$name.lib"
    done
}

# windows_cross_file COMPILER Prints a Meson cross file for a compiler of Microsoft's kind.
windows_cross_file() {
    printf "[binaries]\nc = '%s'\nc_ld = 'lld-link'\nar = 'llvm-lib'\n" "$1"
    sed -n '/^\[host_machine/,$p' cross/windows.ini
}
