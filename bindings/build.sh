#!/usr/bin/env bash
# Builds a package for another language into a folder, and leaves the other files there alone.
#
#   bindings/build.sh KIND DIR
#
# Each kind is a folder here with a build.sh. That is run from the top of the module, with the
# full path of DIR as its argument, an empty folder in STAGE and a version such as 1.2.0 in VERSION.
set -euo pipefail
here=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)

kinds=$(cd "$here" && echo */build.sh)
kinds=${kinds//\/build.sh/}
if (($# != 2)) || [[ -z $2 || $1 == *" "* || " $kinds " != *" $1 "* ]]; then
	echo "usage: bindings/build.sh KIND DIR, where KIND is one of: $kinds" >&2
	exit 2
fi
mkdir -p -- "$2"
out=$(CDPATH='' cd -- "$2" && pwd)

cd "$here/.."
tag=$(git describe --tags --match 'v[0-9]*' --exact-match 2>/dev/null) || tag=v0.0.0
STAGE=$(mktemp -d)
trap 'rm -rf "$STAGE"' EXIT
STAGE=$STAGE VERSION=${tag#v} bash "bindings/$1/build.sh" "$out"
