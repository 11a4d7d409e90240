#!/usr/bin/env bash
# Builds the C library and the program that it runs, for ../build.sh. GOOS, GOARCH and CC choose another system.
set -euo pipefail

case $(go env GOOS) in
windows) library=senet.dll linking=(-static-libgcc) ;;
darwin) library=libsenet.dylib linking=("-Wl,-install_name,@rpath/$library") ;;
*) library=libsenet.so linking=("-Wl,-soname,$library" -pthread -ldl) ;;
esac
read -ra compiler <<<"${CC:-cc}"
"${compiler[@]}" -std=c11 -O2 -Wall -Wextra -fPIC -shared -DSENET_BUILD bindings/c/senet.c -o "$STAGE/$library" "${linking[@]}"
bindings/program.sh "$STAGE" senet-engine
cp bindings/c/senet.h "$STAGE/"
for file in "$STAGE"/*; do
	rm -f "$1/${file##*/}" # a copy would write over one that is running
	mv "$file" "$1/"
done
