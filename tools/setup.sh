# Sourced by ./run, ./run-tests, ./check-content and .ci/run. Installing and building print to standard error.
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
        cmake -S "$root" --preset "$preset" --log-level=WARNING >&2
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
