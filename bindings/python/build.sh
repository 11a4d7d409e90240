#!/usr/bin/env bash
# Builds the Python wheel, for ../build.sh. GOOS and GOARCH choose another system.
set -euo pipefail

for package in senet senet_program; do
	mkdir "$STAGE/$package"
	cp bindings/python/"$package"/{*.py,py.typed} "$STAGE/$package/"
done
bindings/program.sh "$STAGE/senet_program" senet
python3 bindings/python/pack.py "$STAGE" "$VERSION" "$(go env GOOS)/$(go env GOARCH)" "$1"
