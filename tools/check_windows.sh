#!/usr/bin/env bash
# Makes the Windows packages, and uses them under wine as a player and a designer would. Arguments name checks to run.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
"$root/make-packages" windows
use_wine
python3 -B "$root/tests/windows/check.py" "$@"
