#!/usr/bin/env bash
# Builds the C library, for ../build.sh. GOOS, GOARCH and CC choose another system.
set -euo pipefail

case $(go env GOOS) in
windows) library=senet.dll linker= ;;
darwin) library=libsenet.dylib linker=-Wl,-install_name,@rpath/$library ;;
*) library=libsenet.so linker=-Wl,-soname,$library ;;
esac
export CGO_ENABLED=1
go build -trimpath -tags nodb -buildmode c-shared -ldflags "-s -w -X $(go list ./internal/base/release).name=v$VERSION -extldflags=$linker" -o "$STAGE/$library" ./bindings/c
cp bindings/c/senet.h "$1/"
mv "$STAGE/$library" "$1/" # a copy would write over one that a program has loaded
cat LICENSE <(scripts/licences.sh -tags nodb ./bindings/c) >"$1/senet-licences.txt"
