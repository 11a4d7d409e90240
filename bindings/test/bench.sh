#!/usr/bin/env bash
# Measures the npm package: time and memory over 10,000 moves under Node, and what Chromium fetches for a first move.
#
#   bindings/test/bench.sh [RULES...]
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

../build.sh js "$scratch"
cp ./*.mjs index.html "$scratch/"
cd "$scratch"
npm install --loglevel error --no-audit --no-fund --prefix . ./senet-engine-*.tgz >/dev/null
node bench.mjs "$@"
