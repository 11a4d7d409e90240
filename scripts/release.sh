#!/usr/bin/env bash
# Builds the release archives and their checksums.
#
#   scripts/release.sh [DIR [OS/ARCH...]]
#
# DIR is dist by default, and the targets are all six. The version is the tag of the
# commit, or else its hash, with -dirty after it if there are uncommitted changes.
set -euo pipefail

mkdir -p "${1:-dist}"
out=$(cd "${1:-dist}" && pwd)
targets=("${@:2}")
((${#targets[@]})) || targets=({linux,darwin,windows}/{amd64,arm64})

cd "$(dirname "$0")/.."
module=$(go list -m)
version=$(git describe --tags --match 'v[0-9]*' --always --abbrev=12 --dirty)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# The licences of Go and of the libraries that are linked in ask to travel with them.
licences() {
	{
		echo "Go $(go env GOROOT)"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/... | sort -u
	} | while read -r name dir; do
		printf '\n===== %s\n\n' "$name"
		find "$dir/" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
	done
}

archives=()
for target in "${targets[@]}"; do
	name=senet-$version-${target/\//-}
	(
		export CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/}
		go build -trimpath -ldflags "-s -w -X $module/internal/cli.release=$version" -o "$stage/$name/" ./cmd/...
		licences >"$stage/$name/THIRD-PARTY.txt"
	)
	cp -R LICENSE README.md docs "$stage/$name/"
	if [[ $target == windows/* ]]; then
		archives+=("$name.zip")
		(cd "$stage" && zip -qr "$name.zip" "$name" && mv "$name.zip" "$out/")
	else
		archives+=("$name.tar.gz")
		tar -czf "$out/$name.tar.gz" -C "$stage" "$name"
	fi
done

cd "$out"
shasum -a 256 "${archives[@]}" | tee SHA256SUMS
