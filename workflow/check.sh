#!/usr/bin/env bash
# Runs the workflow with two jobs at a time, kills one of them, and compares the digests
# with those of a plain solve. It needs solve and snakemake on PATH. Any arguments go to
# snakemake.
set -euo pipefail
snakefile=$(cd "$(dirname "$0")" && pwd)/Snakefile
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# This stands in for solve. Until it has succeeded once, it kills a job of the largest
# tables as soon as that job has claimed its part.
cat >unlucky <<'EOF'
#!/usr/bin/env bash
[[ ! -e killed && $* =~ --rules\ standard\ --part\ (2v2-...|3v1-...) ]] || exec solve "$@"
lock=db/standard/${BASH_REMATCH[1]}.lock
solve "$@" &
while kill -0 $! 2>/dev/null && [[ ! -e $lock ]]; do :; done
kill -KILL $! 2>/dev/null
wait $!
status=$?
((status != 128 + 9)) || touch killed
exit $status
EOF
chmod +x unlucky

if ! snakemake --snakefile "$snakefile" --cores 2 --resources mem_mb=1024 "$@" \
	--config solve="$scratch/unlucky" db=db rules="standard standard,backward mehen" pieces=4 threads=1 >log 2>&1; then
	cat log
	exit 1
fi
if [[ ! -e killed ]]; then
	echo "no job was killed" >&2
	exit 1
fi

solve --db plain --rules standard --rules standard,backward --rules mehen --pieces 4 >/dev/null 2>&1
for db in db plain; do
	solve verify --db $db --json >$db.json 2>/dev/null
done
diff db.json plain.json
echo "the workflow's $(wc -l <db.json) tables have the digests of a plain solve"
