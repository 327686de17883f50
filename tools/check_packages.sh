#!/usr/bin/env bash
# Makes the Linux packages, and uses each from outside the checkout as a player or a programmer would.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
"$root/make-packages" linux

away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
packages=$root/build/packages
cd "$away"
export XDG_CACHE_HOME=$away/cache

mkdir "moved here"
tar -xzf "$packages"/kheper-*.tar.gz -C "moved here" --strip-components=1
dpkg-deb --extract "$packages"/kheper_*.deb deb
for prefix in "moved here" deb/usr; do
    "$prefix/bin/kheper" verify "$prefix/lib/kheper/data/runs/gate.krun"
    test -s "$prefix/share/applications/kheper.desktop" -a -s "$prefix/share/icons/hicolor/256x256/apps/kheper.png"
done
"moved here/bin/kheper" shot gate --size 320x180 --set quality=low -o gate.png
file gate.png | grep '320 x 180'
ldd "moved here/lib/kheper/kheper" | grep -c 'moved here.*/libraries/'
test -s "moved here/share/doc/kheper/licences/sdl3.txt"
test ! -e cache/kheper # All that a shipped level needs came baked.
dpkg-deb --field "$packages"/kheper_*.deb Depends | grep libbullet

# The example must come to the very same world as the game.
cmake --install "$root/build/release" --component simulation --prefix "$away/sdk" >/dev/null
cmake -S "$root/examples/embed" -B embed -G Ninja -DCMAKE_PREFIX_PATH="$away/sdk" >/dev/null
cmake --build embed >/dev/null
hash=$(embed/embed | grep -oE '[0-9a-f]{16}$')
echo "120 forward yaw=90" >north.txt
deb/usr/bin/kheper sim gate --inputs north.txt | grep "$hash"
