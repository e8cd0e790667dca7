# shellcheck shell=bash
# Finds a .NET SDK, for the checks and for a release. It is sourced after common.sh.

# from_conda FOLDER PROGRAM PACKAGE Installs it from conda-forge, unless the folder has the program.
from_conda() {
    if is_present micromamba; then
        mkdir -p "${1%/*}"
        # shellcheck disable=SC2016 # the inner shell expands these
        quietly flock "$1.lock" sh -c '[ -x "$0/$1" ] ||
            micromamba create --yes --prefix "$0" --override-channels -c conda-forge "$2"' "$@" || true
    fi
    [ -x "$1/$2" ]
}

dotnet_major() {
    dotnet --version 2>/dev/null | grep -oE '^[0-9]+' || echo 0
}

# Puts an SDK on the path, or fails. It prefers 8, the only one that has the reference packs of
# netstandard2.1 and net8.0 without asking NuGet for them.
need_dotnet() {
    local own=$PWD/build/dotnet-8
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false \
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true \
        DOTNET_TieredPGO=0 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
    [ "$(dotnet_major)" != 8 ] || return 0
    if from_conda "$own" lib/dotnet/dotnet dotnet-sdk=8; then
        export DOTNET_ROOT=$own/lib/dotnet
        PATH=$DOTNET_ROOT:$PATH
    fi
    [ "$(dotnet_major)" -ge 8 ]
}
