#!/usr/bin/env bash
# Runs the workflow with two jobs at a time, kills one of them, and compares the digests
# with those of a plain solve. Then it fills a new database among the first run's marker
# files. It needs solve and snakemake on PATH. Any arguments go to snakemake; on a cluster,
# TMPDIR must be a folder that every node sees.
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

options=("$@")
workflow() {
	if ! snakemake --snakefile "$snakefile" --cores 2 --resources mem_mb=2048 --printshellcmds "${options[@]}" \
		--config threads=1 "$@" >log 2>&1; then
		cat log
		exit 1
	fi
}

workflow solve="$scratch/unlucky" db=db rules="standard standard,backward mehen" pieces=4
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

# The markers are put back, as if the run had been killed before it could remove them.
sed -n 's/^ *output: //p' log | while read -r marker; do
	mkdir -p "${marker%/*}"
	touch "$marker"
done
long=blank=6,again=2+6,lost-again,enemy-blockade,no-corners,bump,back-from=29,back-one,back-no-swap,back-ends-turn
long+=,stuck-drowns,safe=all,pass26,last-steps,exit=on-30,home=21,water=stay # longer than a file's name can be
workflow db=new rules="standard $long" pieces=2
solve plan --db new --rules standard --rules "$long" --pieces 2 --json >plan.json
if grep '"solved":false' plan.json; then
	echo "old marker files passed for solved parts" >&2
	exit 1
fi

asked=$(grep -m 1 '^ *resources:.*mem_mb=' log | grep -o 'mem_mb=[0-9]*' | tr -dc 0-9)
given=$(grep -o -m 1 -- '--memory [0-9]*' log | tr -dc 0-9)
if ((asked < given + 400)); then
	echo "a job asks for $asked MB, which leaves Snakemake too little beside solve's $given MiB" >&2
	exit 1
fi
echo "old markers are ignored, and a job asks for $asked MB to give solve $given MiB"
