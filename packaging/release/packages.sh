# shellcheck shell=bash disable=SC2154 # tools/release sets $release
# Joins the native code in $release/platforms into the artifacts of a release.
source tools/dotnet.sh

pack_godot() {
    local platform joined=$release/work/addon zip=$1/$stem-godot.zip
    rm -rf "$joined"
    mkdir -p "$joined"
    for platform in "$release"/platforms/*; do
        cp -R "$platform/addons" "$joined"
    done
    (cd "$joined" && cmake -E tar cf "$zip" --format=zip addons)
}

# Its WebAssembly module is the committed one, which tests/matrix/npm holds to the sources. It is
# packed from a copy, since packing swaps the README.
pack_npm() {
    local copy=$release/work/npm
    need node:nodejs npm:npm
    rm -rf "$copy"
    mkdir -p "$copy"
    tar -c --exclude=node_modules --exclude=dist package*.json README.md LICENSE bindings/js | tar -xC "$copy"
    (cd "$copy" && quietly npm ci --no-audit --no-fund --ignore-scripts && quietly npm pack --pack-destination "$1")
}

pack_nuget_and_unity() {
    local platform runtimes=$release/work/runtimes
    rm -rf "$runtimes" "$release/work/unity"
    for platform in "$release"/platforms/*; do
        mkdir -p "$runtimes/${platform##*/}"
        cp -R "$platform/native" "$runtimes/${platform##*/}"
    done
    cp "$(bindings/csharp/unity/pack.py "$runtimes" "$release/work/unity")" "$1"
    if need_dotnet; then
        quietly dotnet pack bindings/csharp -c Release -p:Runtimes="$runtimes" -o "$1" \
            --artifacts-path "$release/work/dotnet"
    else
        echo "skipped: the NuGet package, which needs a .NET SDK from 8 on"
    fi
}

make_packages() {
    local out=$release/artifacts
    is_present "$release/platforms/*/native" || {
        echo "There is no native code in $release/platforms. Run tools/release --libraries first." >&2
        exit 1
    }
    need cmake:cmake python3:python3
    rm -rf "$out"
    mkdir -p "$out"
    cp "$release"/platforms/*/swarmtick-* "$out"
    pack_godot "$out"
    pack_npm "$out"
    pack_nuget_and_unity "$out"
    (cd "$out" && cmake -E sha256sum ./* | sed 's| \./| |' >../SHA256SUMS && mv ../SHA256SUMS .)
    echo "In $out:"
    ls -1 "$out"
}
