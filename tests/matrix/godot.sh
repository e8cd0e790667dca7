# shellcheck shell=bash
# Finds Godot 4, or unpacks Debian sid's in the build folder without touching the system.

# Prints the address of the machine's own Debian archive.
debian_archive() {
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        awk -v release="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
            '$2 == release && !found++ { print $1 }'
}

# download_from_sid FOLDER PACKAGE Fetches it and all that it needs to FOLDER/cache/archives.
download_from_sid() {
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$1/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$1/lists" -o "Dir::State::status=$1/status" -o "Dir::Cache=$1/cache"
        -o Acquire::Languages=none -o Acquire::Retries=2)
    is_debian && [ -f "$keyring" ] || return 1
    mkdir -p "$1/lists/partial" "$1/cache/archives/partial"
    touch "$1/status"
    echo "deb [signed-by=$keyring] $(debian_archive) sid main" >"$1/sources.list"
    quietly "${apt[@]}" update &&
        quietly "${apt[@]}" install -y --download-only --no-install-recommends "$2"
}

# unpack_godot FOLDER Leaves a script, FOLDER/godot, that starts it on sid's own C library.
unpack_godot() {
    local loader libraries
    download_from_sid "$1/apt" godot || return 1
    printf '%s\0' "$1"/apt/cache/archives/*.deb |
        xargs -0 -P "$(nproc)" -I {} dpkg-deb -x {} "$1/root" || return 1
    rm -r "$1/apt"
    libraries=$1/root/usr/lib/$(cc -print-multiarch)
    loader=$(compgen -G "$libraries/ld-linux*") || return 1
    printf '#!/bin/sh\nexec "%s" --library-path "%s" "%s" "$@"\n' "$loader" \
        "$libraries:$libraries/pulseaudio" "$(compgen -G "$1/root/usr/*/godot" | grep -E '/(bin|games)/')" >"$1/godot"
    chmod +x "$1/godot"
}

# find_godot FOLDER Prints the command.
find_godot() {
    local name
    for name in godot4 godot "$1/godot"; do
        if [[ $("$name" --version 2>/dev/null) == 4.* ]]; then
            command -v "$name"
            return
        fi
    done
    unpack_godot "$1" >&2 && echo "$1/godot"
}

# enable_addon PROJECT Lists the addon that is in it, as the editor would.
enable_addon() {
    mkdir -p "$1/.godot"
    echo res://addons/swarmtick/swarmtick.gdextension >"$1/.godot/extension_list.cfg"
}

# play_project GODOT PROJECT ARGUMENT... Prints what it says. Godot carries on after a script's
# error, so that is searched too.
play_project() {
    local said
    if ! said=$(cd "$2" && XDG_DATA_HOME=$2/.user XDG_CONFIG_HOME=$2/.user XDG_CACHE_HOME=$2/.user \
        timeout 300 "$1" --headless --no-header "${@:3}" 2>&1) || grep -qE 'ERROR|WARNING' <<<"$said"; then
        fail "${2##*/} ${*:3}:"$'\n'"$(head -n 60 <<<"$said")"
    fi
    echo "$said"
}

# try_godot_addon ZIP Unpacks it into a new project, and runs the README's first program there.
try_godot_addon() (
    # shellcheck disable=SC2154 # common.sh sets it
    if ! engine=$(find_godot "$matrix/godot-engine"); then
        echo "skipped: the Godot addon, since Godot 4 is not on the path and the download failed"
        return
    fi
    need cmake:cmake
    zip=$(realpath "$1") project=$(mktemp -d)
    trap 'rm -rf "$project"' EXIT
    (cd "$project" && cmake -E tar xf "$zip")
    for binary in "$project"/addons/swarmtick/bin/*; do
        grep -qF "\"bin/${binary##*/}\"" "$project/addons/swarmtick/swarmtick.gdextension" ||
            fail "the addon holds ${binary##*/}, which Godot would never load"
        ! grep -aoE 'lib(gcc_s|winpthread)[-_a-z0-9]*\.dll' "$binary" ||
            fail "${binary##*/} needs a DLL that Windows lacks"
    done
    echo config_version=5 >"$project/project.godot"
    cp bindings/godot/tests/{first_program,suite}.gd "$project"
    enable_addon "$project"
    play_project "$engine" "$project" --fixed-fps 60 -s first_program.gd -- "$PWD/bindings/godot/README.md"
)
