#!/usr/bin/env bash
# Plays a.map with xdotool, for window_test.cpp. Each step waits for its effect in the trace, not for a time.
set -euo pipefail

# Waits until the trace has a new line that matches.
await() {
    local line
    for _ in $(seq 600); do
        line=$(tail -n "+$((seen + 1))" trace | grep -n -m1 -E "$1" | cut -d: -f1) || true
        if [[ $line ]]; then
            seen=$((seen + line))
            return
        fi
        sleep 0.1
    done
    echo "the trace never showed $1; its last line is $(tail -n1 trace)" >&2
    exit 1
}

# Waits until the game has stopped ticking.
await_stillness() {
    for _ in $(seq 40); do
        seen=$(wc -l <trace)
        sleep 1.5
        [[ $(wc -l <trace) == "$seen" ]] && return
    done
    echo "the game never stopped" >&2
    exit 1
}

# Presses the keys, and waits for the window's title to name that screen.
go() {
    local heading=$1
    shift
    xdotool key "$@"
    for _ in $(seq 600); do
        [[ $(xdotool getwindowname "$window") == "Kheper$heading" ]] && return
        sleep 0.05
    done
    echo "after $*, the screen is '$(xdotool getwindowname "$window")', not 'Kheper$heading'" >&2
    exit 1
}

open_game() {
    kheper "$@" --trace trace &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name Kheper)
    # Small, so that a software renderer keeps up. With no window manager, focus must be given.
    xdotool windowsize --sync "$window" 480 270 mousemove --window "$window" 400 20 windowfocus --sync "$window"
}

# Nothing shows when loading is over, so knock until the first tick answers. A full gun does not reload.
knock() {
    until [[ -s trace ]]; do
        kill -0 $game
        xdotool key r sleep 0.3
    done
}

walk_every_menu() {
    xdotool keydown w
    await '"type":"finish"'
    xdotool keyup w sleep 1
    go "" Down Return
    go ": Replay" Escape
    go "" BackSpace
    go ": Paused" Escape
    go ": Levels" Up Up Up Return
    go "" Escape
    go ": Credits" Down Down Down Return
    go ": Settings" Escape Up Return
    go ": Controls" Return
    go ": Keyboard bindings" 4 Return Escape Down Return
    go ": Gamepad" Down Down Down Down Return j Escape Down Return
    for section in "Gamepad bindings" Display Sound Comfort Game; do
        go ": $section" Escape Down Return
    done
    go "" Escape Escape
    # The last item of the title, by mouse.
    xdotool mousemove --window "$window" 100 180 click 1
    wait $game

    : >trace
    seen=0
    open_game play a.map
    knock
    xdotool key j
    await '"type":"jump"'
    xdotool mousemove_relative 250 0
    await '"yaw":-22.0,'
}

move_turn_shoot_hack() {
    xdotool keydown w
    await '"pos":\[184.0,0.0,0.0\],"vel"'
    xdotool keyup w
    # A quarter turn to the right is 2,045 counts at the default sensitivity.
    for _ in 1 2 3 4 5; do xdotool mousemove_relative 409 0; done
    await '"marked":2'
    xdotool click 1
    await '"type":"hurt"'
    xdotool click 3
    await '"type":"hack"'
}

# As a fast mouse does: thousands of single counts, many to a frame.
turn_by_single_counts() {
    # shellcheck disable=SC2046 # They are meant as separate words.
    xdotool $(yes mousemove_relative 1 0 | head -n 2045)
    await '"yaw":-(89\.9|90\.0)'
}

pause_restart_finish() {
    xdotool key space
    await '"type":"land"'
    xdotool key Escape
    await_stillness
    xdotool key Return
    await '"tick"'
    xdotool key BackSpace
    await_stillness
    xdotool keydown w
    await '"type":"finish"'
    xdotool keyup w
    await_stillness
    xdotool key Return space
    await '"tick":1,'
}

leave_and_return() {
    xdotool keydown w
    await '"vel":\[400'
    xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
    await_stillness
    xdotool keyup w mousemove 900 700 mousemove 300 100
    xdotool windowfocus --sync "$window" sleep 1 key Escape
    await '"vel":\[0.0,0.0,0.0\]'
}

finish_rewind_load() {
    xdotool keydown w
    await '"type":"finish"'
    xdotool keyup w
    await_stillness
    xdotool key BackSpace space
    await '"type":"land"'
    xdotool key F5 keydown b
    await_stillness
    xdotool sleep 3 keyup b key r
    await '"tick":1,'
    xdotool key F9
    await_stillness
    xdotool keydown w
    await '"type":"finish"'
    xdotool keyup w
}

seek_and_take_over() {
    xdotool key space Home Right period period comma Return
    until [[ $(grep -c '"tick":242,' trace) == 2 ]]; do
        kill -0 $game
        xdotool key r sleep 0.3
    done
}

# The panels read the mouse once a frame, and each frame adds to the trace.
next_frames() {
    for _ in 1 2 3; do
        seen=$(wc -l <trace)
        await '"tick"'
    done
}

drag_and_save() {
    act "key F1" "mousemove --window $window 130 170" "mousedown 1" "mousemove --window $window 200 170" "mouseup 1" \
        "keydown ctrl" "key s" "keyup ctrl"
}

act() {
    for each in "$@"; do
        xdotool $each
        next_frames
    done
}

type_in_german() {
    setxkbmap de
    act "key r" "key less"
    grep -q '"type":"jump"' trace
    act "key F1" "mousemove --window $window 130 170" "keydown ctrl" "click 1" "keyup ctrl" "type 70,5" "key Return" \
        "keydown ctrl" "key s" "keyup ctrl"
    cp mod/bodies/vessel.toml typed.toml
    act "keydown ctrl" "key z" "key s" "keyup ctrl"
}

escape_from_a_dropdown() {
    act "key F1" "mousemove --window $window 60 62" "mousedown 1" "mouseup 1" "key Escape" "key r"
    go ": Paused" Escape
}

spy_on_properties() {
    xprop -id "$window" _NET_WM_BYPASS_COMPOSITOR >bypass
    xprop -spy -id "$window" _NET_WM_NAME >titles &
    local spy=$!
    until [[ -s titles ]]; do next_frames; done
    next_frames
    kill $spy
}

# Both are open before either saves anything.
play_two_copies() {
    kill $game
    wait $game
    local level copies=() windows=()
    for level in one two; do
        kheper play $level --mod mod --trace $level.trace &
        copies+=($!)
        game=${copies[*]}
        windows+=("$(timeout 60 xdotool search --sync --onlyvisible --pid $!)")
        xdotool windowsize --sync "${windows[-1]}" 480 270
        until [[ -e $level.trace ]]; do sleep 0.1; done
    done
    echo "volume = 0.1 # By hand." >>config/kheper/settings.toml
    for window in "${windows[@]}"; do
        xdotool windowfocus --sync "$window" sleep 1 key BackSpace
        [[ $window == "${windows[0]}" ]] && xdotool key v
        xdotool keydown w
        go ": New best" r
        xdotool keyup w
    done
}

peek_at_the_workbench_and_finish() {
    for key in F1 F1; do
        xdotool key $key
        next_frames
    done
    xdotool key BackSpace keydown w
    await '"type":"finish"'
}

seen=0
touch trace
trap 'kill $game 2>/dev/null || true' EXIT
if [[ -e a.krun ]]; then
    open_game watch a.krun
elif [[ -d installed ]]; then
    PATH=$PWD/installed:$PATH
    open_game play a.map
    knock
else
    mkdir -p mod
    open_game play a.map --mod mod
    knock
fi
"$1"
kill $game
wait $game
