# Sourced by ./run and the other scripts. Installing and building print to standard error.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        return # Not Debian: the packages are the user's to find, and CMake will name any that are absent.
    fi
    local installed missing=() package sudo=()
    installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    if ((${#missing[@]})); then
        echo "Installing ${missing[*]}" >&2
        ((EUID == 0)) || sudo=(sudo)
        "${sudo[@]}" apt-get update -qq >&2
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    fi
}

# build PRESET TARGET...
build() {
    local preset=$1 folder=$root/build/$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        echo "Configuring $preset" >&2
        cmake -S "$root" --preset "$preset" --log-level=WARNING >/dev/null
    fi
    # Progress is for a terminal, and only once the wait is long enough to wonder about.
    local log=$folder/build.log
    ninja -C "$folder" -j "$(nproc)" "$@" >"$log" 2>&1 &
    local ninja=$! tenths=0
    trap 'kill $ninja' INT TERM
    while kill -0 $ninja 2>/dev/null; do
        if ((++tenths > 20)) && [[ -t 2 ]]; then
            printf '\rBuilding %s\e[K' "$(grep -o '^\[[0-9/]*\]' "$log" | tail -n1)" >&2
        fi
        sleep 0.1
    done
    trap - INT TERM
    if ((tenths > 20)) && [[ -t 2 ]]; then
        printf '\r\e[K' >&2
    fi
    wait $ninja || { cat "$log" >&2 && return 1; }
}

# conda_prefix NAME PACKAGE: installs a program that Debian lacks into build/NAME, unless it is there.
conda_prefix() {
    if [[ -d $root/build/$1/bin ]]; then
        return
    elif ! command -v micromamba >/dev/null; then
        echo "$2 is needed. Install it, or install micromamba, which will fetch it from conda-forge" >&2
        return 1
    fi
    echo "Installing $2" >&2
    micromamba create -y -q -p "$root/build/$1" -c conda-forge "$2" >&2
}

# Sets EMSCRIPTEN for the `web` preset.
use_emscripten() {
    if ! command -v emcc >/dev/null; then
        conda_prefix emscripten emscripten=4.0.9
        # The binaryen that comes with it is too old to optimise its output.
        conda_prefix binaryen binaryen=121
        export EM_BINARYEN_ROOT=$root/build/binaryen
        PATH=$PATH:$root/build/emscripten/bin # Last, since it has its own node, python and clang.
    fi
    EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT)
    export EMSCRIPTEN
}

# Installs what web/ needs. It must come before use_emscripten, whose own npm other scripts would not find.
use_npm() {
    command -v npm >/dev/null || install_missing nodejs npm
    if [[ ! $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]]; then
        npm ci --prefix "$root/web" --no-audit --no-fund --loglevel=error >&2
    fi
}

use_mingw() {
    install_missing g++-mingw-w64-x86-64-posix netpbm
}

# With a Windows of its own in build/wine, whose user's name is not ASCII.
use_wine() {
    install_missing wine wine64
    # Without these overrides, wine offers to download Mono and Gecko.
    export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    export USER=Jürgen LC_ALL=C.UTF-8 KHEPER_AUDIO=none
    if [[ ! -d $WINEPREFIX ]]; then
        # The first command makes it, and would make it Windows 7.
        env -u DISPLAY wine winecfg -v win10 >/dev/null 2>&1
        wineserver --wait
    fi
}

# The lines of a file that are not comments, as one pattern for ctest.
patterns_in() {
    grep -v '^#' "$root/$1" | paste -sd '|'
}

# run_tests CTEST_ARGUMENT...
run_tests() {
    build release kheper_tests
    exec ctest --test-dir "$root/build/release" --output-on-failure --progress --no-tests=error -j "$(nproc)" "$@"
}

mapfile -t packages < <(grep -v -e '^#' -e '^$' "$root/tools/packages.txt")
install_missing "${packages[@]}"
"$root/tools/fetch_sources.sh"
