#!/usr/bin/env bash
# make_icon.sh PNG ICO: every size that Windows shows, with Netpbm.
set -euo pipefail
for side in 256 64 48 32 24 16; do
    pngtopam -alphapam "$1" | pamscale -xysize $side $side
done | pamtowinicon -quiet -truetransparent >"$2"
