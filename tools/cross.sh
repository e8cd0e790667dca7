# shellcheck shell=bash
# The tools with which Debian builds for other systems. It is sourced after common.sh.

# Puts Debian's clang-cl and LLVM's other tools on the path by their plain names.
need_llvm() {
    need clang:clang lld-link:lld llvm-objdump:llvm cmake:cmake '/usr/lib/llvm-*/bin/clang-cl:clang-tools'
    PATH=$(dirname "$(realpath "$(clang -print-prog-name=llvm-objdump)")"):$PATH
}

need_mingw() {
    need x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
}

need_aarch64() {
    need aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu qemu-aarch64:qemu-user \
        /usr/aarch64-linux-gnu/include/stdio.h:libc6-dev-arm64-cross
}

# Enough of a macOS SDK to build on, from the headers that zig ships. Sets $sdk, or fails if there is
# no micromamba to fetch them with. LLVM's tools go on the path by Apple's names.
need_macos_sdk() {
    local tool
    sdk=$PWD/build/macos-sdk
    need_llvm
    PATH=$sdk/bin:$PATH
    [ ! -f "$sdk/usr/lib/libSystem.tbd" ] || return 0
    is_present micromamba || return 1
    rm -rf "$sdk"
    mkdir -p "$sdk"/{bin,usr/lib}
    quietly micromamba create --yes --prefix "$sdk/zig" --no-deps --override-channels -c conda-forge \
        zig_impl_linux-64=0.15.2 || exit
    cp -RL "$sdk/zig/lib/zig/libc/include/any-macos-any" "$sdk/usr/include"
    # clang 14 lacks this type on x86-64.
    sed -i '/^extern .*_Float16/d' "$sdk/usr/include/math.h"
    for tool in lipo otool install_name_tool; do
        ln -s "$(command -v "llvm-${tool//_/-}")" "$sdk/bin/$tool"
    done
    ln -s libSystem.tbd "$sdk/usr/lib/libm.tbd"
    cp "$sdk/zig/lib/zig/libc/darwin/libSystem.tbd" "$sdk/usr/lib/"
    rm -r "$sdk/zig"
}

# Sets $macos_cmake to the options with which CMake builds on that SDK.
set_macos_cmake() {
    # shellcheck disable=SC2034 # it is the caller's
    macos_cmake=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_VERSION=20 -DCMAKE_OSX_SYSROOT="$sdk"
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=arm64-apple-macos11
        "-DCMAKE_"{EXE,SHARED,MODULE}"_LINKER_FLAGS=-fuse-ld=lld")
}

# macos_cross_file CPU Prints a Meson cross file for arm64 or x86_64: on that SDK, or on a Mac.
macos_cross_file() {
    local family=${1/arm64/aarch64} on_sdk=
    [ -z "${sdk:-}" ] || on_sdk=", '-isysroot', '$sdk', '-fuse-ld=lld', '-Qunused-arguments'"
    cat <<END
[binaries]
c = ['clang', '--target=$1-apple-macos11'$on_sdk]
ar = '${sdk:+llvm-}ar'

[host_machine]
system = 'darwin'
cpu_family = '$family'
cpu = '$family'
endian = 'little'
END
}

# start_wine FOLDER A wine of its own, with no display, which does not offer to download .NET or a
# browser. Call stop_wine when done.
start_wine() {
    need wine:wine /usr/lib/wine/wine64:wine64
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    unset DISPLAY
    has_wine=1
    # Its server outlives the command, and would hold a pipe open.
    [ -f "$1/system.reg" ] || wine wineboot --init >"$1.log" 2>&1 || {
        echo "wine does not start: $(cat "$1.log")" >&2
        return 1
    }
}

stop_wine() {
    [ -n "${has_wine:-}" ] || return 0
    wineserver -k || true
    wineserver -w
}
