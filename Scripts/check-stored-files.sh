#!/bin/bash
# Renders the templates and data that an earlier commit shipped, under --strict. Usage: check-stored-files.sh COMMIT
set -euo pipefail
cd "$(dirname "$0")/.."
command=$PWD/.build/release/placard
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git archive "$1" Assets Benchmarks/resort.xml | tar -x -C "$work"
cd "$work/Assets"

# expect PHRASE ARGUMENTS...
expect() {
    local text
    text=$("$command" "${@:2}" --strict --quiet -o - | pdftotext - - | tr -s '[:space:]' ' ')
    [[ $text == *"$1"* ]] || { echo "placard ${*:2}: \"$1\" is not printed" >&2 && exit 1; }
}

expect "Armstrong" missions missions.json --with-astronauts
expect "Aldrin" astronauts astronauts.json
expect "Zermatt" resorts resorts.csv
expect "On time" timeline departures.csv
expect "1969" timeline apollo11-landing.csv
expect "Aldrin" render Templates/badge.xml astronauts.json --back Templates/badge-back.xml --images .
expect "Armstrong" render Templates/certificate.xml missions.json --with astronauts=astronauts.json
expect "Armstrong" render Templates/mission.xml missions.json --with astronauts=astronauts.json
expect "Piste skis" render Templates/price-list.xml prices.csv
expect "Zermatt" render ../Benchmarks/resort.xml resorts.csv --map image=id
echo "The templates and data of $1 render."
