#!/bin/sh
# Runs shards under GNU parallel, kills one part-way, resumes it, and compares the files with an unsharded run's.
# Usage: shards.sh PLACARD RECORDS [SHARDS [FORMATS]], where RECORDS is a file of a few dozen resorts or more.
set -eu

[ $# -ge 2 ] || { echo "usage: $0 PLACARD RECORDS [SHARDS [FORMATS]]" >&2 && exit 2; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export placard="$1" records="$2" shards="${3:-4}" formats="${4:-png,pdf}" work
fail() { echo "$0: $1" >&2 && exit 1; }
count() { find "$work/$1" -type f ! -name '.*' | wc -l; }

"$placard" resorts "$records" -f "$formats" -o "$work/whole" --quiet

# By exec, each shard keeps the pid that its shell wrote down.
shard='echo $$ >"$work/{}.pid"; exec "$placard" resorts "$records" -f "$formats" -o "$work/parts" \
    --shard {}/"$shards" --skip-existing --jobs 1 --quiet'
export PARALLEL_SHELL=/bin/sh

# The first file of the first record shows that shard 0 is under way.
"$placard" resorts "$records" -f "${formats%%,*}" -o "$work/first" --shard 0/1000000000 --quiet
first=$(ls "$work/first")

seq 0 $((shards - 1)) >"$work/shards"
parallel --jobs "$shards" --joblog "$work/log" "$shard" :::: "$work/shards" &
scheduler=$!
while [ ! -e "$work/parts/$first" ] && kill -0 "$scheduler" 2>/dev/null; do sleep 0.01; done
kill -KILL "$(cat "$work/0.pid")" || true
wait "$scheduler" || true

killed=$(count parts)
awk -F '\t' 'NR > 1 && $1 != 1 && ($7 != 0 || $8 != 0) { exit 1 }' "$work/log" || fail "another shard failed"
[ "$killed" -lt "$(count whole)" ] || fail "shard 0 ended before it could be killed; give more records"

touch "$work/resumed"
parallel --jobs "$shards" --joblog "$work/log" --resume-failed "$shard" :::: "$work/shards"

written=$(find "$work/parts" -type f -newer "$work/resumed" | wc -l)
diff -r "$work/whole" "$work/parts"
echo "$shards shards left $killed of $(count whole) files when one was killed. Resuming it wrote $written."
echo "The result is byte for byte the unsharded run."
