# shellcheck shell=bash
# Tries the NuGet and Unity packages as a new user would. It is sourced after common.sh, and
# need_dotnet comes before the rest.
source tools/dotnet.sh

# readme_program README Prints its first C# program.
readme_program() {
    awk '/^```/ && inside { exit } inside; /^```csharp/ { inside = 1 }' "$1"
}

# expect_readme_output README COMMAND... It prints what the program's last comment says.
expect_readme_output() {
    local promised printed
    promised=$(readme_program "$1" | sed -n 's|.*// Prints: ||p')
    printed=$(env -u LD_LIBRARY_PATH "${@:2}") || fail "the README's program fails"
    [ "$printed" = "$promised" ] || fail "the README's program prints '$printed', not '$promised'"
}

# offline_config FOLDER FEED Projects in that folder get packages from the feed alone, into a cache
# of their own.
offline_config() {
    cat >"$1/nuget.config" <<END
<configuration>
  <config><add key="globalPackagesFolder" value="packages" /></config>
  <packageSources><clear /><add key="feed" value="$2" /></packageSources>
</configuration>
END
}

# try_nuget_package FILE Installs it in a new project, and runs its README's first program. If it has
# the library for Windows, the project is published for that too.
try_nuget_package() (
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    unset NUGET_PACKAGES
    mkdir "$home/feed"
    cp "$1" "$home/feed"
    offline_config "$home" feed
    cd "$home" || exit

    quietly dotnet new console -o Game --no-restore --no-update-check || exit
    quietly dotnet add Game package Swarmtick || exit
    package=$(echo packages/swarmtick/*)
    readme_program "$package/README.md" >Game/Program.cs
    quietly dotnet build Game --no-restore -warnaserror -o built || exit
    expect_readme_output "$package/README.md" dotnet built/Game.dll
    echo "${1##*/} installs, and runs its README's program"

    library=$package/runtimes/win-x64/native/swarmtick.dll
    [ -f "$library" ] || exit 0
    # The launcher and the runtime for Windows would have to come from NuGet.
    quietly dotnet publish Game -r win-x64 --self-contained false -p:UseAppHost=false -o windows || exit
    cmp "$library" windows/swarmtick.dll || fail "the game for Windows lacks its library"
    [ -z "$(find windows | sort -f | uniq -di)" ] || fail "two files have one name on Windows"
    echo "${1##*/} publishes for win-x64"
)

# try_unity_package FILE Checks its structure, compiles it as Unity would but on stand-ins for Unity's
# types, and runs its sample and its README's first program on its own plugin.
try_unity_package() (
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    need /usr/lib/python3/dist-packages/yaml:python3-yaml
    tar -xzf "$1" -C "$home" || exit
    /usr/bin/python3 tests/unity/structure.py "$home/package" || exit
    cp -R tests/unity/. "$home"
    cd "$home" || exit

    readme_program package/README.md >Player/Readme.cs
    quietly dotnet build Player -warnaserror -o built || exit
    cp package/Plugins/linux-x64/libswarmtick.so built || exit
    expect_readme_output package/README.md dotnet built/Player.dll
    echo "${1##*/} is well formed, compiles as C# 9 for netstandard2.1, and runs without Unity"
)
