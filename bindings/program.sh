#!/usr/bin/env bash
# Builds the senet program into a folder, with its licences, for a package that runs it as a child.
# It is run from the top of the module.
#
#   bindings/program.sh DIR NAME
set -euo pipefail

export CGO_ENABLED=0 # so that it needs no C library, of any kind or age
go build -trimpath -ldflags "-s -w -X $(go list ./internal/base/release).name=v$VERSION" -o "$1/$2$(go env GOEXE)" ./cmd/senet
cat LICENSE <(scripts/licences.sh ./cmd/senet) >"$1/senet-licences.txt"
