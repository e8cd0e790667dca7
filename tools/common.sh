# shellcheck shell=bash
# What bench/run, tests/run and .ci/run share. They source it from the project's root.

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Whether a command, or a C header such as <cmocka.h>, or a file is there.
is_present() {
    case $1 in
    "<"*) echo "#include $1" | "${CC:-cc}" -E -x c - >/dev/null 2>&1 ;;
    /*) compgen -G "$1" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# need THING:DEBIAN_PACKAGE... Installs what is missing on Debian or Ubuntu, and names it elsewhere.
need() {
    local pair things=() packages=() as_root=()
    for pair in "$@"; do
        if ! is_present "${pair%%:*}"; then
            things+=("${pair%%:*}")
            packages+=("${pair#*:}")
        fi
    done
    if [ ${#packages[@]} = 0 ]; then
        # Another script may be half way through installing what was just seen.
        ! is_debian || flock --shared "$(command -v apt-get)" true
        return 0
    fi

    [ "$(id -u)" = 0 ] || as_root=(sudo)
    if ! is_debian || ! command -v "${as_root[0]:-env}" >/dev/null; then
        echo "Please install: ${things[*]} (on Debian: apt-get install ${packages[*]})" >&2
        exit 1
    fi
    echo "Installing what is missing: ${as_root[*]:+sudo }apt-get install ${packages[*]}"
    # One at a time, since .ci/run has several scripts going.
    local install=(flock --close "$(command -v apt-get)"
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    local these=(install -y --no-install-recommends "${packages[@]}")
    # The lists are fetched only if they prove stale, which is once in a run.
    "${install[@]}" "${these[@]}" >/dev/null 2>&1 ||
        { "${install[@]}" update && "${install[@]}" "${these[@]}" >/dev/null; }
}

need_toolchain() {
    need "${CC:-cc}:gcc" "<stdio.h>:libc6-dev" meson:meson ninja:ninja-build python3:python3 \
        "<simde/simde-common.h>:libsimde-dev" "$@"
}

# recipe NAME Prints that list from src/recipe.txt.
recipe() {
    sed -n "s/^$1 += //p" src/recipe.txt | xargs
}

version() {
    sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local said
    said=$("$@" 2>&1) || {
        echo "$said" >&2
        return 1
    }
}

# configure FOLDER MESON_OPTION... Sets the folder up, or changes its options.
configure() {
    local folder=$1
    shift
    if [ -f "$folder/build.ninja" ]; then
        quietly meson configure "$folder" "${@/--cross-file=*/-Dbackend=ninja}"
    else
        quietly meson setup "$folder" "$@"
    fi
}

# test_and_say_what_was_skipped FOLDER MESON_TEST_OPTION...
test_and_say_what_was_skipped() {
    local status=0
    meson test -C "$1" --no-rebuild --print-errorlogs "${@:2}" || status=$?
    grep -ah '^skipped: ' "$1"/meson-logs/testlog*.txt | sort -u || true
    return $status
}

# A cross compiler must not see the rest of the host's headers.
simde_alone() {
    local header
    header=$(echo '#include <simde/simde-common.h>' | cc -M -x c - | grep -o '[^ ]*/simde-common.h')
    mkdir -p "$PWD/build/simde-alone"
    ln -sfn "${header%/*}" "$PWD/build/simde-alone/simde"
    echo "$PWD/build/simde-alone"
}

# build_wasm MESON_OPTION... Builds the library in build/wasm, and installs it in build/wasm-prefix.
build_wasm() {
    need_toolchain clang:clang wasm-ld:lld llvm-ar:llvm /usr/lib/wasm32-wasi/libc.a:wasi-libc \
        "/usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a:libclang-rt-dev-wasm32"
    configure build/wasm --cross-file=cross/wasm32.ini --auto-features=disabled "$@" \
        -Dsimde_dir="$(simde_alone)" --prefix="$PWD/build/wasm-prefix" --libdir=lib
    quietly meson install -C build/wasm --only-changed
}

# need_npm_install FOLDER Installs what its lock file lists. The linter may be doing so too.
need_npm_install() {
    need node:nodejs npm:npm
    quietly flock "$1/package.json" sh -c "[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ] ||
        npm ci --prefix $1 --ignore-scripts --prefer-offline --no-audit --no-fund"
}

# Installs the tools that bindings/js builds and tests with.
need_node_modules() {
    need_npm_install .
    need_npm_install bindings/js/test
}
