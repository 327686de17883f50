#!/usr/bin/env bash
# review.sh MODEL FOLDER: draws looks.png and motion.png there, to judge a model by. It needs ImageMagick.
set -euo pipefail
model=$1 out=$2
mkdir -p "$out/parts"
show() {
    local name=$1
    shift
    "$(dirname "$0")/../../build/release/kheper" show "$model" "$@" -o "$out/parts/$name.png"
}

show sides --sheet 3 --turn 25 --size 1200x640
show head --zoom 2.6 --turn 35 --size 400x640 >/dev/null
# As it is seen across a room: 60 pixels high, enlarged.
show bright --sheet 4 --sky sandstorm --size 266x66 >/dev/null
show dark --sheet 4 --sky duat --set quality=low --size 266x66 >/dev/null
show boxes --sheet 2 --boxes --size 802x396 >/dev/null
show clips --clip all --turn 50 --size 1600x760 >/dev/null
show outlines --clip all --turn 10 --silhouette --size 1600x420 >/dev/null

cd "$out/parts"
convert \( sides.png head.png +append \) \
    \( \( bright.png dark.png -append -filter point -resize 300% \) boxes.png +append \) -append ../looks.png
convert clips.png outlines.png -append ../motion.png
