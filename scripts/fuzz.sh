#!/usr/bin/env bash
# Runs every fuzz target in turn, and prints how many inputs each tried.
#
#   scripts/fuzz.sh [TIME]     for each target; by default 1m
#
# An input that fails is saved under the package's testdata/fuzz, where it is a test from then on.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
while IFS=: read -r file declaration; do
	package=$(dirname "$file") target=${declaration#func }
	# Go now and then reports the end of -fuzztime as a failure, with no input to blame.
	if log=$(go test "./$package" -run '^$' -fuzz "^$target\$" -fuzztime "${1:-1m}" -fuzzminimizetime 1s 2>&1) ||
		[[ $log == *$'s)\n    context deadline exceeded\nFAIL'* ]]; then
		printf '%-24s %-20s %s\n' "$package" "$target" "$(grep -o 'execs: [0-9]*' <<<"$log" | tail -n 1)"
	else
		printf '%s %s FAILED\n%s\n' "$package" "$target" "$log"
		status=1
	fi
done < <(git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go')
exit $status
