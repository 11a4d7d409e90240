#!/usr/bin/env bash
# Builds the release archives, the packages for other languages, and their checksums.
#
#   scripts/release.sh [DIR [TARGET...]]
#
# DIR is dist by default. A target is OS/ARCH for the programs, or `packages`; by default it is all seven.
# The packages have a wheel for each OS/ARCH that is named, and a wheel and the C library for this machine's.
# The version is the tag of the commit, or else its hash, with -dirty after it if there are uncommitted changes.
set -euo pipefail

mkdir -p "${1:-dist}"
out=$(cd "${1:-dist}" && pwd)
targets=("${@:2}")
((${#targets[@]})) || targets=({linux,darwin,windows}/{amd64,arm64} packages)

cd "$(dirname "$0")/.."
module=$(go list -m)
version=$(git describe --tags --match 'v[0-9]*' --always --abbrev=12 --dirty)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
built=$stage/built
mkdir "$built"

# archive NAME packs that folder of the stage, as is usual on the system in its name.
archive() {
	if [[ $1 == *-windows-* ]]; then
		(cd "$stage" && zip -qr "$built/$1.zip" "$1")
	else
		tar -czf "$built/$1.tar.gz" -C "$stage" "$1"
	fi
}

# programs OS/ARCH
programs() (
	name=senet-$version-${1/\//-}
	export CGO_ENABLED=0 GOOS=${1%/*} GOARCH=${1#*/}
	go build -trimpath -ldflags "-s -w -X $module/internal/base/release.name=$version" -o "$stage/$name/" ./cmd/...
	scripts/licences.sh ./cmd/... >"$stage/$name/THIRD-PARTY.txt"
	cp -R LICENSE CITATION.cff README.md CHANGELOG.md docs "$stage/$name/"
	archive "$name"
)

packages() {
	local name system
	name=senet-c-$version-$(go env GOOS)-$(go env GOARCH)
	bindings/build.sh c "$stage/$name"
	cp bindings/c/Senet.cs "$stage/$name/"
	archive "$name"
	mkdir "$stage/senet-opponent-$version"
	cp LICENSE bindings/opponent/[Ss]enet* docs/opponents.md testdata/opponent/* "$stage/senet-opponent-$version/"
	archive "senet-opponent-$version"
	for system in $(printf '%s\n' "${targets[@]}" "$(go env GOOS)/$(go env GOARCH)" | grep / | sort -u); do
		GOOS=${system%/*} GOARCH=${system#*/} bindings/build.sh python "$built"
	done
	bindings/build.sh js "$built"
	bindings/build.sh site "$stage/senet-site-$version"
	archive "senet-site-$version"
}

for target in "${targets[@]}"; do
	if [[ $target == packages ]]; then packages; else programs "$target"; fi
done

(cd "$built" && shasum -a 256 -- *) | tee "$out/SHA256SUMS"
mv "$built"/* "$out/"
