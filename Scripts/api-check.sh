#!/bin/bash
# Fails if the public API of Placard, or of a module that it re-exports, has broken. Usage: api-check.sh COMMIT
#
# swift package diagnose-api-breaking-changes counts package declarations as API: it passes a change from public to
# package, and fails a change that no user can see. So it only records the baseline here, and its comparison is made
# again without those declarations.
set -euo pipefail
cd "$(dirname "$0")/.."
base=$(git rev-parse --verify "$1^{commit}")
folder=$PWD/.build/api
mkdir -p "$folder"

swift build
swift package diagnose-api-breaking-changes "$base" --baseline-dir "$folder" >"$folder/log" 2>&1 || true

read -ra includes <<<"$(pkg-config --cflags-only-I pangocairo libxml-2.0 glib-2.0)"
for path in .build/debug/Modules .build/debug/C*.build Sources/C* Sources/C*/include; do includes+=(-I "$PWD/$path"); done
# Joins the dumps of a module and of those that it re-exports, since a type may move between them. The digester also
# takes a @nonexhaustive enum for one that may not grow.
public_api() {
    jq -s '
        def joined: (map(select(.isExternal | not))[0] // .[0]) +
            {children: map(.children // []) | add, conformances: map(.conformances // []) | add};
        .[0] * {ABIRoot: {children: map(.ABIRoot.children) | add | group_by(.kind, .printedName) |
            map(if .[0].kind == "TypeDecl" then joined else .[] end)}} |
        del(.. | select(.isInternal? == true)) |
        del(.. | select(.declAttributes? // [] | index("Nonexhaustive")) | .isEnumExhaustive) |
        walk(if type == "string" then gsub("\\bPlacard[A-Z][a-z]+\\b"; "Placard")
            elif type == "object" and (.usr // "" | contains("Placard")) then del(.usr, .mangledName) else . end)' "$@"
}
with_exports() {
    echo "$1"
    for name in $(grep -rh '^@_exported import Placard' "Sources/$1" | cut -d' ' -f3); do with_exports "$name"; done
}

for module in $(with_exports Placard | sort -u); do
    swift api-digester -dump-sdk -abort-on-module-fail -module "$module" "${includes[@]}" -o "$folder/$module.json"
done

status=0
for module in Placard $(git grep -h '^@_exported import Placard' "$base" -- Sources/Placard | cut -d' ' -f3); do
    if [ ! -f "$folder/$base/$module.json" ]; then
        cat "$folder/log" >&2
        echo "$module has no baseline: $1 must build, and its library product must list the module." >&2
        exit 1
    fi
    public_api "$folder/$base/$module.json" >"$folder/old.json"
    mapfile -t dumps < <(with_exports "$module" | sort -u | sed "s|.*|$folder/&.json|")
    public_api "${dumps[@]}" >"$folder/new.json"
    swift api-digester -diagnose-sdk -input-paths "$folder/old.json" -input-paths "$folder/new.json" -o "$folder/report"
    # The report has a heading for each kind of break, whether or not there is one.
    breaks=$(sed '/^\/\*/d; /^$/d' "$folder/report")
    echo "$module: ${breaks:-no breaking changes}"
    [ -z "$breaks" ] || status=1
done
exit $status
