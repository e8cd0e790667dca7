#!/usr/bin/env bash
# swt-bench's command line. Nothing here depends on how long anything takes.
set -euo pipefail
bench=$1

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuses TEXT ARGUMENTS...: exits with a failure, and a message that holds TEXT.
refuses() {
    local text=$1 said
    shift
    if said=$("$bench" "$@" 2>&1 >/dev/null); then fail "accepted: $*"; fi
    [[ $said == *"$text"* ]] || fail "'$*' said '$said', without '$text'"
}

refuses "needs a case" run
refuses "no case 'dance'" run dance
refuses "No back end has that name" run guards --backend mmx
refuses "cannot run that back end" run guards --backend wasm
refuses "no flag '--fast'" run guards --fast
refuses "needs a value" run guards --count
for count in 0 -1 1e3 12x "" 99999999999 99999999999999999999999; do
    refuses "--count must be" run guards --count "$count"
done
refuses "takes no map" run guards --map level.map
refuses "takes no mesh" run guards --mesh level.obj
refuses "takes no mesh" check guards --mesh level.obj
refuses "level.obj: " run mesh_move --mesh level.obj
refuses "no case 'dance'" check dance
refuses "no flag or command" --benchmark_speed=11
refuses "no benchmark matches" --benchmark_filter=dance
refuses "not a regular expression" '--benchmark_filter=('
refuses "console or json" --benchmark_format=xml
refuses "--benchmark_min_time must be" --benchmark_min_time=soon
refuses "cannot write" --benchmark_filter=^smooth/scalar/100 --benchmark_out="$bench/results.json"

# hash_of ARGUMENTS... Sets `hash` to that of a run.
hash_of() {
    hash=$("$bench" run "$@")
    hash=${hash##*hash=}
    [[ $hash =~ ^[0-9a-f]{16}$ ]] || fail "run $* prints no hash"
}

backends=$("$bench" backends)
for case in $("$bench" cases); do
    hash_of "$case" --count 333 --ticks 0
    before=$hash expected=
    for backend in $backends; do
        hash_of "$case" --backend "$backend" --count 333 --ticks 3
        [ "$hash" = "${expected:=$hash}" ] || fail "$case hashes differently on $backend"
    done
    [ "$hash" != "$before" ] || fail "$case does no work"
done

# One mesh, as several programs save it, and then files that are wrong.
obj=$(mktemp)
trap 'rm -f "$obj"' EXIT
points='v 0 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nv 6 1 2\n'
if [[ $("$bench" run mesh_move --mesh "$obj" 2>&1) == *Assimp* ]]; then
    echo "skipped: --mesh, since this build has no Assimp"
else
    expected=
    for text in "${points}f 1 2 3 4\nf 2 5 3\n" "${points}  f -5 -4 -3 -2 # a floor\n\tf -4 -1 -3" \
        "\xEF\xBB\xBF${points//\\n/\\r\\n}f 1 2 3 4\r\nf 2 5 3\r\n" \
        "mtllib no.mtl\no a\n${points}vt 0 0\nvn 0 1 0\nf 1/1/1 2/1/1 3/1/1 4/1/1\ng b\nusemtl c\nf 2//1 5//1 3//1\nl 1 2\n"; do
        printf %b "$text" >"$obj"
        hash_of mesh_move --count 99 --ticks 1 --mesh "$obj"
        [ "$hash" = "${expected:=$hash}" ] || fail "misread: $text"
    done
    hash_of mesh_move --count 99 --ticks 1
    [ "$hash" != "$expected" ] || fail "--mesh is ignored"
    for wrong in "no faces:" "out of range:f 1 2 9" "line 6 is not three numbers:v 1 2" \
        "not finite:v nan 0 0\nf 1 2 6" "face 2:f 1 2 3\nf 1 2 4 3 5"; do
        printf %b "$points${wrong#*:}" >"$obj"
        refuses "${wrong%%:*}" run mesh_move --mesh "$obj"
    done
fi

"$bench" describe | python3 -c '
import json, sys
rows = [json.loads(line) for line in sys.stdin]
counts = {row["name"]: row["counts"] for row in rows}
assert len(counts) == len(rows), "two cases have one name"
for row in rows:
    assert not row["twin"] or row["counts"][0] in counts.get(row["twin"], []), f"no twin: {row}"
'

listed=$("$bench" --benchmark_list_tests '--benchmark_filter=^in_cone/scalar/100000$')
[[ $listed == in_cone/scalar/100000 ]] || fail "listed $listed"

"$bench" '--benchmark_filter=^smooth/scalar/100$' --benchmark_format=json \
    --benchmark_repetitions=2 --benchmark_min_time=3x |
    python3 -c '
import json, sys
rows = json.load(sys.stdin)["benchmarks"]
assert [r.get("aggregate_name") for r in rows] == [None, None, "mean", "median", "stddev"], rows
assert rows[0]["name"] == "smooth/scalar/100" and rows[0]["iterations"] == 3, rows
'

if ! "$bench" run flock --count 1 --ticks 0 --threads 2 >/dev/null 2>&1; then
    echo "skipped: flock on several threads, since this build has no OpenMP"
    exit 77
fi
expected=
for threads in 1 2 3; do
    hash_of flock --count 9000 --ticks 20 --threads $threads
    [ "$hash" = "${expected:=$hash}" ] || fail "flock hashes differently on $threads threads"
done
