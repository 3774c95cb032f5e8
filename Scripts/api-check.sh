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

read -ra includes <<<"$(pkg-config --cflags-only-I pangocairo libxml-2.0)"
for path in .build/debug/Modules .build/debug/C*.build Sources/C* Sources/C*/include; do includes+=(-I "$PWD/$path"); done
# The digester also takes a @nonexhaustive enum for one that may not grow.
public_only() {
    jq 'del(.. | select(.isInternal? == true)) |
        del(.. | select(.declAttributes? // [] | index("Nonexhaustive")) | .isEnumExhaustive)' "$1"
}

status=0
for module in Placard $(git grep -h '^@_exported import Placard' "$base" -- Sources/Placard | cut -d' ' -f3); do
    if [ ! -f "$folder/$base/$module.json" ]; then
        cat "$folder/log" >&2
        echo "$module has no baseline: $1 must build, and its library product must list the module." >&2
        exit 1
    fi
    swift api-digester -dump-sdk -abort-on-module-fail -module "$module" "${includes[@]}" -o "$folder/all.json"
    public_only "$folder/$base/$module.json" >"$folder/old.json"
    public_only "$folder/all.json" >"$folder/new.json"
    swift api-digester -diagnose-sdk -input-paths "$folder/old.json" -input-paths "$folder/new.json" -o "$folder/report"
    # The report has a heading for each kind of break, whether or not there is one.
    breaks=$(sed '/^\/\*/d; /^$/d' "$folder/report")
    echo "$module: ${breaks:-no breaking changes}"
    [ -z "$breaks" ] || status=1
done
exit $status
