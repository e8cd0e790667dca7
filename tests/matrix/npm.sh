# shellcheck shell=bash
# Tries the npm package as a new user would. It is sourced after common.sh.

# npm_install FOLDER PACKAGE... Installs them in the project there, which is made if need be.
npm_install() {
    mkdir -p "$1"
    [ -f "$1/package.json" ] || echo '{"type": "module"}' >"$1/package.json"
    (cd "$1" && quietly npm install --prefer-offline --no-audit --no-fund "${@:2}") || fail "npm install ${*:2}"
}

# expect_npm_readme_runs FOLDER [NODE] The first program in the README of the package that is installed
# there prints what its comment says.
expect_npm_readme_runs() {
    local promised printed
    awk '/^```/ && inside { exit } inside; /^```js/ { inside = 1 }' "$1/node_modules/swarmtick/README.md" >"$1/readme.js"
    promised=$(sed -n 's|.*// prints: ||p' "$1/readme.js")
    [ -n "$promised" ] || fail "the README has no program that says what it prints"
    printed=$(NO_COLOR=1 "${2:-node}" "$1/readme.js") || fail "the README's program fails"
    [ "$printed" = "$promised" ] || fail "the README's program prints '$printed', not '$promised'"
}

# try_npm_package TARBALL Installs it in a new project, and runs its README's first program.
try_npm_package() (
    need node:nodejs npm:npm
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    npm_install "$home" "$(realpath "$1")"
    expect_npm_readme_runs "$home"
    echo "${1##*/} installs, and runs its README's program"
)
