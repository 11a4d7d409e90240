#!/usr/bin/env bash
# Builds a program that uses the package host, and puts it in a folder with all that runs it and
# all that it may fetch. It is run from the top of the module.
#
#   bindings/js/runtime.sh PACKAGE DIR
set -euo pipefail

mkdir -p "$2"
cp bindings/js/package/{session,worker}.js LICENSE "$2/"
export GOOS=js GOARCH=wasm
# Packages that no search waits on are smaller without inlining.
compact=(-gcflags={regexp/...,encoding/json,reflect,time,fmt,os,syscall/...,context}"=-l")
# The kernels' twins run a fifth faster without bounds checks, which the kernels do not have either.
go build -trimpath -tags noembed -gcflags './internal/simd/...=-B' "${compact[@]}" -ldflags "-s -w -X $(go list ./internal/base/release).name=v$VERSION" -o "$2/files/senet.wasm" "$1"
scripts/licences.sh "$1" >"$2/THIRD-PARTY.txt"
cp internal/learn/nn/shipped/*.net internal/learn/book/books/*.book "$2/files/"

# Go's loader adds Go, fs, path and process to the global object, so it is given a private one.
{
	echo 'export function newGo(globalThis) {'
	cat "$(go env GOROOT)/lib/wasm/wasm_exec.js"
	echo 'const { fs, Go } = globalThis;'
	echo 'return new Go();'
	echo '}'
} >"$2/go.js"

cd "$2"
# A bundler takes a file along only if its URL is written out like this. Some leave no import.meta.url,
# so none is made before it is needed.
{
	echo 'export const FILES = {'
	for file in files/*; do
		echo "  \"${file#files/}\": () => new URL(\"./$file\", import.meta.url),"
	done
	echo '};'
} >files.js
