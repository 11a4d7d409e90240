#!/usr/bin/env bash
# Prints the licences of Go and of the libraries that a build links in, which ask to travel with it.
#
#   scripts/licences.sh PACKAGE...
set -euo pipefail

{
	echo "Go $(go env GOROOT)"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$@" | sort -u
} | while read -r name dir; do
	printf '\n===== %s\n\n' "$name"
	find "$dir/" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
done
