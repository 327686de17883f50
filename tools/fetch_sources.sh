#!/usr/bin/env bash
# Unpacks the libraries of tools/sources.txt into build/sources/, from this machine's own Debian mirror.
# It needs no root, and leaves the system's apt alone. With no such mirror, CMake fetches them from their makers.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
sources=$root/build/sources

wanted=$(grep -v '^#' "$root/tools/sources.txt" | while read -r name package sum; do
    [[ -e $sources/$name/.$sum ]] || echo "$name $package $sum"
done)
if [[ -z $wanted ]] || ! command -v apt-get >/dev/null; then
    exit 0
fi
# shellcheck disable=SC2016 # These are apt's variables.
mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
    awk '/^(bookworm|trixie|stable|oldstable) [a-z+]+:.*\/debian\/?$/ && !found++ { print $2 }')
[[ -n $mirror ]] || exit 0

echo "Fetching $(cut -d ' ' -f 1 <<<"$wanted" | paste -sd ' ')" >&2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{lists,cache}
for suite in bookworm trixie; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
done >"$work/sources.list"
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}
private_apt update >&2

while read -r name package sum; do
    mkdir "$work/$name"
    cd "$work/$name"
    private_apt source --download-only --tar-only "$package" >/dev/null
    archive=$(echo ./*.orig.tar.?z)
    if ! sha256sum --check --status <<<"$sum $archive"; then
        echo "tools/sources.txt: $package is now ${archive#./}, which is not the pinned version" >&2
        exit 1
    fi
    rm -rf "${sources:?}/$name"
    mkdir -p "$sources/$name"
    tar -xf "$archive" -C "$sources/$name" --strip-components=1 --no-same-owner
    touch "$sources/$name/.$sum"
done <<<"$wanted"
