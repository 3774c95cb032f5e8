#!/bin/bash
# Starts a Slurm cluster of one node, and runs the array jobs of docs/performance.md on it. It kills a task of each
# part-way, requeues it, and compares the files with an unsharded run's.
# Usage, as root: slurm.sh PLACARD [CARDS [INVOICES]]
set -euo pipefail

[ $# -ge 1 ] || { echo "usage: $0 PLACARD [CARDS [INVOICES]]" >&2 && exit 2; }
benchmarks=$(realpath "$(dirname "$0")")
fail() { echo "$0: $1" >&2 && exit 1; }

# The cluster gets a network with nothing but loopback, and its daemons end when this script does.
if [ $$ != 1 ]; then
    "$benchmarks/../Scripts/install-packages.sh" slurm
    exec unshare --net --uts --pid --fork --kill-child --mount-proc bash "$0" "$@"
fi
ip link set lo up
# With 127.0.0.1 alone, the C library tells Slurm that there is no IPv4.
ip address add 127.0.0.2/8 dev lo
hostname localhost

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir "$work"/{bin,state,spool,data}
ln -s "$(realpath "$1")" "$work/bin/placard"
export PATH="$work/bin:$PATH" SLURM_CONF="$work/slurm.conf"

# Gives up on a condition after 90 s.
await() {
    local deadline=$((SECONDS + 90))
    until eval "$1"; do
        [ $SECONDS -lt $deadline ] || { tail "$work"/*.log >&2 && fail "timed out on: $1"; }
        sleep 0.01
    done
}

start_cluster() {
    mungekey --create --keyfile "$work/munge.key"
    munged --key-file "$work/munge.key" --socket "$work/munge.socket" --pid-file "$work/munge.pid" \
        --log-file "$work/munge.log" --seed-file "$work/munge.seed"
    cat >"$SLURM_CONF" <<CONF
ClusterName=placard
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket,cred_expire=10
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
SlurmctldLogFile=$work/slurmctld.log
SlurmdLogFile=$work/slurmd.log
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=localhost Default=YES
CONF
    slurmctld
    slurmd
    await '[ "$(sinfo --noheader --format %T 2>/dev/null)" = idle ]'
}

write_inputs() {
    cp "$benchmarks/../Assets/Resorts/zermatt.jpg" photo-0.jpg
    sed 's/splitBy="order"/for="all"/' "$benchmarks/invoice.xml" >invoice.xml
    PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$benchmarks python3 - "$1" "$2" <<'PYTHON'
import sys
from pathlib import Path
import records, rows
records.write_records(Path("resorts.csv"), records.resorts(int(sys.argv[1]), photos=1))
records.write_records(Path("lines.csv"), rows.order_lines(int(sys.argv[2])))
PYTHON
}

count() { find "$1" -type f ! -name '.*' 2>/dev/null | wc -l; }
is_done() { [ -z "$(squeue --noheader --jobs "$1")" ]; }
states() { squeue --noheader --array --states all --jobs "$1" --format %T | sort | uniq -c | xargs; }

# Runs the manual's sbatch line that writes to the folder $1.
run_array() {
    local recipe command job first left
    recipe=$(sed -e :a -e '/\\$/{N;s/\\\n *//;ba}' "$benchmarks/../docs/performance.md" | grep "^sbatch .* -o $1")
    command=$(cut -d "'" -f 2 <<<"$recipe")
    sh -c "${command/--shard \$SLURM_ARRAY_TASK_ID\/8/} --quiet"
    mv "$1" whole
    # The file of the first record shows that task 0 is under way.
    sh -c "${command/\$SLURM_ARRAY_TASK_ID\/8/0/1000000000} --quiet"
    first=$(ls "$1" | head -1)
    rm -r "$1"

    job=$(eval "$recipe" | grep -o '[0-9]*$')
    await "[ -e '$1/$first' ]"
    kill -KILL "$(pgrep --full '^placard .* --shard 0/8 ')" || fail "task 0 ended before it was killed; give more records"
    await "is_done $job"
    [ "$(states "$job")" = "7 COMPLETED 1 FAILED" ] || fail "after the kill, the tasks are $(states "$job")"
    left=$(count "$1")
    [ "$left" -lt "$(count whole)" ] || fail "task 0 ended before it was killed; give more records"

    touch requeued
    scontrol requeue "${job}_0"
    await "is_done $job"
    [ "$(states "$job")" = "8 COMPLETED" ] || fail "after the requeue, the tasks are $(states "$job")"
    diff -r whole "$1"
    echo "$1: 8 tasks left $left of $(count whole) files when one was killed. Requeued, it wrote" \
        "$(find "$1" -type f -newer requeued | wc -l). The result is byte for byte the unsharded run."
    rm -r whole
}

start_cluster
cd "$work/data"
write_inputs "${2:-800}" "${3:-2000}"
run_array cards
run_array invoices
