#!/usr/bin/env bash
# Checks that the simulation gives the same bits on another target: windows, web or arm.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
cd "$root"

case ${1-} in
windows)
    use_mingw
    use_wine
    build windows kheper_same_bits
    trap "wineserver --wait" EXIT
    wine build/windows/kheper_same_bits.exe
    ;;
web)
    use_npm
    use_emscripten
    build web kheper_same_bits
    node build/web/kheper_same_bits.js
    ;;
arm)
    install_missing g++-aarch64-linux-gnu qemu-user
    build arm kheper_same_bits
    qemu-aarch64 -L /usr/aarch64-linux-gnu build/arm/kheper_same_bits
    ;;
*)
    echo "usage: tools/check_bits.sh windows|web|arm" >&2
    exit 2
    ;;
esac
