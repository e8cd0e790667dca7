# shellcheck shell=bash
# Builds build/bench/swt-bench with every peer that can be had. Needs tools/common.sh.

# Debian has no ISPC, and its Highway lacks some of the maths, so both come from conda-forge.
build_peers() {
    local prefix=$PWD/build/peers-prefix peer
    need_toolchain "${CXX:-c++}:g++" /usr/include/nanoflann.hpp:libnanoflann-dev \
        /usr/include/recastnavigation/DetourCrowd.h:librecast-dev \
        /usr/include/libtcod/fov.h:libtcod-dev \
        pkg-config:pkg-config "<assimp/cimport.h>:libassimp-dev"
    if [ ! -x "$prefix/bin/ispc" ] && command -v micromamba >/dev/null; then
        echo "Installing ISPC and Highway in build/peers-prefix"
        configure build
        quietly micromamba create -y -p "$prefix" -c conda-forge ispc libhwy || true
    fi

    echo "Building in build/"
    configure build -Dbench=enabled -Dpeers=true -Dpeers_prefix="$prefix"
    quietly ninja -C build bench/swt-bench
    for peer in ispc highway nanoflann detour libtcod; do
        grep -qx "$peer" <(build/bench/swt-bench peers) ||
            echo "skipped: the peer $peer was not found. docs/performance.md says how to get it."
    done
}
