#!/usr/bin/env bash
# Builds the Python wheel around the C library, for ../build.sh.
set -euo pipefail

bindings/build.sh c "$STAGE"
rm "$STAGE/senet.h"
cp bindings/python/senet/{*.py,py.typed} "$STAGE/"
python3 bindings/python/pack.py "$STAGE" "$VERSION" "$(go env GOOS)/$(go env GOARCH)" "$1"
