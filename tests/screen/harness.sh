# shellcheck shell=bash
# Drives the real program in a private tmux, under a shell with job control.
# shellcheck source=tests/harness.sh
. "$(dirname "${BASH_SOURCE[0]}")/../harness.sh"

# shellcheck disable=SC2034 # the tests use it
fixtures=$(cd "$(dirname "${BASH_SOURCE[0]}")/../fixtures" && pwd)

pane() {
    LC_ALL=C.UTF-8 tmux -u -S tmux.socket -f /dev/null "$@"
}

# LeakSanitizer can spin for ever if a hang-up comes during its check, so games
# that are left over are killed, and those meant to be hung up on run without it.
export NO_LEAK_CHECK='ASAN_OPTIONS=detect_leaks=0'

after_test() {
    local shell
    for shell in $(pane list-panes -a -F '#{pane_pid}' 2>/dev/null || true); do
        pkill -KILL -P "$shell" || true
    done
    pane kill-server 2>/dev/null || true
}

# Usage: eventually COMMAND...; the screen is in ./screen at each try.
eventually() {
    for _ in {1..600}; do
        pane capture-pane -p >screen 2>/dev/null || true
        if "$@"; then
            # That may have been half a frame, and tests go on to read the rest of it.
            pane capture-pane -p >later 2>/dev/null || true
            mv screen earlier && mv later screen
            "$@" || mv earlier screen
            return 0
        fi
        sleep 0.05
    done
    fail "never true: $*" "$(cat screen)"
}

shows() {
    eventually grep -qF -- "$1" screen
}

lacks() {
    ! grep -qF -- "$1" screen
}

stops_showing() {
    eventually lacks "$1"
}

press() {
    pane send-keys "$@"
}

tty_is() {
    [ "$(stty -F "$(pane display-message -p '#{pane_tty}')" size)" = "$2 $1" ]
}

# Usage: resize COLUMNS ROWS. tmux may tell the program late, and keys would get there first.
resize() {
    pane resize-window -x "$1" -y "$2"
    eventually tty_is "$1" "$2"
}

# Usage: click COLUMN TEXT, on the row that shows TEXT. It is sent in the form that
# tmux's terminfo names; the wheel test sends the other one.
click() {
    local row
    row=$(grep -nF -- "$2" screen | tail -n 1 | cut -d: -f1)
    press -H 1b 5b 4d 20 "$(printf %x $((32 + $1)))" "$(printf %x $((32 + row)))"
}

type_line() {
    press -l "$1"
    press Enter
}

# Usage: open_shell [COLUMNS ROWS]. In it, `game` is the program.
open_shell() {
    cat >rc <<EOF
PS1='ready> '
unset NO_COLOR LC_ALL HISTFILE
export TERM=tmux-256color LANG=C.UTF-8
alias game='$(printf %q "$EMOBET")'
EOF
    pane new-session -d -x "${1:-80}" -y "${2:-24}" 'bash --noprofile --rcfile rc'
    shows 'ready>'
}

launch() {
    open_shell "${@:2}"
    type_line "$1"
}

pane_is() {
    [ "$(pane display-message -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}')" = "$1" ]
}

# The shell is back, with this exit status, a cursor, no mouse, and a sane tty.
expect_terminal_back() {
    eventually pane_is '0 1 0'
    # shellcheck disable=SC2016 # the shell in the pane expands these
    type_line 'echo "status $? $(stty -a | grep -cE " icanon .* echo ")"'
    shows "status $1 1"
}

# What is typed before the game has gone would be the game's to read.
quit_game() {
    press q
    expect_terminal_back 0
    type_line clear
    stops_showing 'status 0'
}

game_pid() {
    pgrep -P "$(pane display-message -p '#{pane_pid}')" -x emobet
}

has_colour() {
    pane capture-pane -pe | grep -qE $'\e\\[([0-9]+;)*3[0-8][;m]'
}
