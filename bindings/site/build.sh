#!/usr/bin/env bash
# Builds the static site, for ../build.sh.
set -euo pipefail

here=$PWD/bindings/site
cp -R web/static/. "$here/manifest.json" "$STAGE/"
cp -R "$here/page" "$STAGE/site"
bindings/js/runtime.sh ./bindings/site/wasm "$STAGE/engine"

cd "$STAGE"
data_bytes=$(find engine/files -type f ! -name '*.wasm' -exec cat {} + | wc -c)
sed "s/DATA_BYTES/$((data_bytes))/" "$here/head.html" >head.html
sed '/<meta charset/r head.html' "$OLDPWD/web/static/index.html" >index.html
rm head.html

# Any change to a file changes the service worker, which is how a browser learns of a new build.
sums=$(find . -type f | cut -c3- | LC_ALL=C sort | xargs shasum -a 256)
{
	echo "const BUILD = '$(shasum -a 256 <<<"$sums" | cut -c1-16)';"
	echo "const SUMS = \`$sums\`;"
	cat "$here/offline/service-worker.js"
} >service-worker.js

cp -R . "$1/"
