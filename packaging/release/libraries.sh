# shellcheck shell=bash disable=SC2154 # tools/release sets $release
# The native code of a release. Each platform leaves, in $release/platforms/PLATFORM:
#   the C archive   headers, libraries, a CMake package, a pkg-config file, the docs and the C examples
#   native/         the shared library, under the name that .NET looks for
#   addons/         the Godot addon, with this platform's binary alone

stem=swarmtick-$(version) # of each artifact's name
# shellcheck disable=SC2034 # it is the callers'
all_platforms=(linux-x64 linux-arm64 win-x64 osx)

host_platform() {
    case $(uname -sm) in
    "Linux x86_64") echo linux-x64 ;;
    "Linux aarch64") echo linux-arm64 ;;
    MINGW64*) echo win-x64 ;;
    Darwin*) echo osx ;;
    esac
}

# Debian on x86-64 also builds for the others.
can_build() {
    [ "$1" != "$(host_platform)" ] || return 0
    [ "$(host_platform)" = linux-x64 ] && is_debian && { [ "$1" != osx ] || is_present micromamba; }
}

# install_library BUILD_FOLDER PREFIX MESON_OPTION...
install_library() {
    configure "$1" --prefix="$2" --libdir=lib -Dpkgconfig.relocatable=true "${@:3}"
    quietly meson install --quiet -C "$1"
}

# install_universal BUILD_FOLDER PREFIX MESON_OPTION... Meson builds for one CPU at a time.
install_universal() {
    local cpu file dylib
    dylib=libswarmtick.$(recipe soversion).dylib
    for cpu in x86_64 arm64; do
        macos_cross_file $cpu >"$1-$cpu.ini"
        install_library "$1-$cpu" "$1-$cpu/prefix" --cross-file="$1-$cpu.ini" "${@:3}"
        install_name_tool -id "@rpath/$dylib" "$1-$cpu/prefix/lib/$dylib"
    done
    cp -RP "$1-arm64/prefix" "$2"
    for file in "$dylib" libswarmtick.a; do
        lipo -create "$1"-{x86_64,arm64}/prefix/lib/"$file" -output "$2/lib/$file"
    done
}

# choose_tools PLATFORM Adds what a cross build needs to $for_meson and $for_cmake.
choose_tools() {
    [ "$1" != "$(host_platform)" ] || return 0
    need_toolchain
    for_meson+=(-Dsimde_dir="$(simde_alone)")
    case $1 in
    linux-arm64)
        need_aarch64
        for_meson+=(--cross-file=cross/aarch64.ini)
        for_cmake+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
            -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc)
        ;;
    win-x64)
        need_mingw
        need_llvm
        for_meson+=(--cross-file=cross/windows.ini)
        for_cmake+=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
            -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc)
        ;;
    osx)
        need_macos_sdk
        set_macos_cmake
        for_cmake+=("${macos_cmake[@]}")
        ;;
    esac
}

build_platform() {
    local name=$stem-$1 work=$release/work/$1 out=$release/platforms/$1
    local prefix=$work/$name library=$work/library static=$work/$name/lib/libswarmtick.a
    local for_meson=(--auto-features=disabled) for_cmake=(-G Ninja -DCMAKE_BUILD_TYPE=Release)
    need cmake:cmake meson:meson ninja:ninja-build
    choose_tools "$1"
    rm -rf "$prefix" "$work/godot/addons"
    mkdir -p "$work" "$out/native"

    case $1 in
    linux-*)
        # The check of the release saves minutes by naming the build that the tests have made.
        [ -z "${SWT_RELEASE_BUILD:-}" ] || library=$SWT_RELEASE_BUILD for_meson=()
        install_library "$library" "$prefix" "${for_meson[@]}"
        cp "$prefix/lib/libswarmtick.so" "$out/native"
        ;;
    win-x64)
        install_library "$library" "$prefix" "${for_meson[@]}" -Ddefault_library=shared
        cp "$prefix/bin/swarmtick.dll" "$out/native"
        static=$library/src/libswarmtick.a
        ;;
    osx)
        install_universal "$library" "$prefix" "${for_meson[@]}"
        cp "$prefix/lib/libswarmtick.dylib" "$out/native"
        for_cmake+=(-DCMAKE_OSX_ARCHITECTURES="x86_64;arm64" -DCMAKE_OSX_DEPLOYMENT_TARGET=11)
        ;;
    esac

    cp -R README.md CHANGELOG.md LICENSE docs "$prefix"
    mkdir "$prefix/examples"
    cp examples/*.[ch] "$prefix/examples"
    if [ "$1" = win-x64 ]; then
        (cd "$work" && cmake -E tar cf "$out/$name.zip" --format=zip "$name")
    else
        (cd "$work" && cmake -E tar czf "$out/$name.tar.gz" "$name")
    fi

    quietly cmake -S bindings/godot -B "$work/godot" "${for_cmake[@]}" -DSWARMTICK_ARCHIVE="$static"
    quietly cmake --build "$work/godot"
    cp -R "$work/godot/addons" "$out"
}
