#!/usr/bin/env bash
# Builds the npm package, for ../build.sh.
set -euo pipefail

cp bindings/js/package/{*.js,*.jsx,types.d.ts,package.json,README.md} "$STAGE/"
bindings/js/runtime.sh ./bindings/js/wasm "$STAGE"

cd "$STAGE"
# For the option files, a worker that needs nothing outside that folder.
sed -E '/^import /d; s/^export //' go.js session.js worker.js >files/worker.js
npm pkg set "version=$VERSION"
npm pack --silent --pack-destination "$1" >/dev/null
