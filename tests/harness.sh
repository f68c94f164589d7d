# shellcheck shell=bash
# Runs each test_* function of a file in an empty folder of its own, and reports
# in TAP. A test fails at the first command that does.

: "${EMOBET:?run the tests with ./dev test or make check}"
# A sanitizer's report must not pass for the exit status of bad input.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1

fail() {
    printf '%s\n' "$@" >&2
    return 1
}

# Leaves the output in ./out and ./err, and the exit status in $status.
run() {
    status=0
    timeout 120 "$EMOBET" "$@" >out 2>err || status=$?
}

expect_status() {
    [ "$status" = "$1" ] || fail "exit status $status, not $1" "$(head -n 30 err)"
}

expect_equal() {
    [ "$1" = "$2" ] || fail "got:    $1" "wanted: $2"
}

expect_in() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2" "$(head -n 60 "$1")"
}

expect_not_in() {
    ! grep -qF -- "$2" "$1" || fail "$1 has: $2" "$(head -n 60 "$1")"
}

# The jq filter, given all of ./out as an array, must be true.
expect_json() {
    jq -se "def near(\$x): (. - \$x | fabs) < 1e-9; $1" out >/dev/null ||
        fail "not true: $1" "$(head -n 40 out)"
}

story() {
    cat >story.yaml
}

# A story whose one scene is standard input. Its first line is line 9.
scene() {
    {
        echo 'vars: {n: 0, paid: false, word: hello}'
        echo 'events:'
        echo '  insult: {desirability: -0.6, praiseworthiness: -0.8}'
        echo 'cast:'
        echo '  Ilsa: {}'
        echo '  Odo: {}'
        echo 'scenes:'
        echo '  dock:'
        sed 's/^/  /'
    } >story.yaml
}

play() {
    run play story.yaml --json --choose "${1:-}" "${@:2}"
    expect_status 0
}

lines() {
    jq -sr '[.[] | select(.event == "line") | .text] | join("|")' out
}

# Usage: expect_lines 'first|second' [CHOICES [OPTION...]]
expect_lines() {
    play "${@:2}"
    expect_equal "$(lines)" "$1"
}

# Usage: expect_error LINE[:COLUMN] [TEXT...]; it must be the only error.
expect_error() {
    run play story.yaml --plain --choose ''
    expect_status 1
    expect_equal "$(grep -c ': error: ' err)" 1 || fail "$(cat err)"
    expect_in err "story.yaml:$1:"
    for text in "${@:2}"; do
        expect_in err "$text"
    done
}

after_test() {
    :
}

run_one_test() (
    cd "$2" || exit
    export HOME=$2 XDG_STATE_HOME=$2/state
    trap after_test EXIT
    set -eE
    trap 'echo "at ${BASH_SOURCE[0]}:$LINENO" >&2' ERR
    "$1"
)

run_tests() {
    local count=0 name folder result
    for name in $(compgen -A function test_); do
        count=$((count + 1))
        folder=$(mktemp -d)
        # Not inside an `if`, which would switch off `set -e` for the whole test.
        run_one_test "$name" "$folder" >"$folder.log" 2>&1 </dev/null
        result=$?
        [ "$result" = 0 ] || printf 'not '
        echo "ok $count - ${name#test_}"
        [ "$result" = 0 ] || sed 's/^/# /' "$folder.log"
        rm -rf "$folder" "$folder.log"
    done
    echo "1..$count"
}
