#!/usr/bin/env bash
# Builds the npm package, for ../build.sh.
set -euo pipefail

cp bindings/js/package/{*.js,types.d.ts,package.json,README.md} "$STAGE/"
bindings/js/runtime.sh ./bindings/js/wasm "$STAGE"

cd "$STAGE"
npm pkg set "version=$VERSION"
npm pack --silent --pack-destination "$1" >/dev/null
