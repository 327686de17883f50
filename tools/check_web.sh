#!/usr/bin/env bash
# Makes the site, checks the page's source, and plays the game in Chromium.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
install_missing chromium
"$root/make-packages" web

cd "$root/web"
npm run --silent lint
npm run --silent types
npm test
