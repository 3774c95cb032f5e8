#!/bin/bash
# Renders every built-in page, sample template and starter to the standards, and has veraPDF judge them.
# Usage: conformance.sh COMMAND. KEEP names a folder in which to leave the files.
set -euo pipefail
command=$(realpath "${1:?usage: $0 COMMAND}")
cd "$(dirname "$0")/.."
assets=$PWD/Assets
templates=$assets/Templates

if ! command -v verapdf >/dev/null; then
    [ -x .build/verapdf/bin/verapdf ] || micromamba create -y -q -p "$PWD/.build/verapdf" -c conda-forge verapdf
    PATH=$PWD/.build/verapdf/bin:$PATH
fi

work=${KEEP:-$(mktemp -d)}
[ -n "${KEEP:-}" ] || trap 'rm -rf "$work"' EXIT
mkdir -p "$work" && cd "$work"
for kind in badge labels catalog report statement invoice resorts; do "$command" new starters --from $kind >/dev/null; done
"$command" new apollo --from missions >/dev/null

cat >starters/logo.svg <<'SVG'
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40">
  <linearGradient id="g"><stop stop-color="#06f"/><stop offset="1" stop-color="#f60" stop-opacity=".4"/></linearGradient>
  <rect width="90" height="40" rx="8" fill="url(#g)"/><text x="10" y="26" font-size="16" opacity=".8">Logo</text>
</svg>
SVG
cat >starters/scripts.xml <<'XML'
<Document for="all" title="Scripts &amp; &lt;signs&gt;" font="12" spacing="8">
  <Text accessibilityHeading="h3">A heading that skips levels</Text>
  <Text typesettingLanguage="ar" width="120">مرحبا بالعالم، هذه فقرة تمتد على أكثر من سطر واحد</Text>
  <Text typesettingLanguage="ja">こんにちは世界 漢字</Text>
  <Text>Skiing ⛷️ and cheese 🧀, (in brackets) 0 0 0 rg</Text>
  <Image name="logo" width="90" accessibilityLabel="The logo"/>
  <QRCode value="https://example.com/" width="60" height="60"/>
  <Barcode type="ean13" value="4006381333931"/>
  <Link destination="https://example.com/a?b=(c)"><Text>A link</Text></Link>
  <VStack opacity="0.5" padding="6" background="yellow">
    <Text accessibilityHeading="h5">Faded</Text>
    <Link destination="mailto:a@example.com"><Text>with a link</Text></Link>
  </VStack>
  <Text accessibilityHidden="true">Decoration</Text>
  <LinearGradient colors="red, clear" height="12"/>
  <Label title="A shadow" systemImage="star.circle.fill" padding="6" background="page" shadow="3 0 1"/>
  <AngularGradient colors="red, blue" width="30" height="30"><Mask><Circle/></Mask></AngularGradient>
  <Text padding="6"><Overlay><Capsule fill="ultraThinMaterial"/></Overlay>Under a material</Text>
  <Text blendMode="multiply" saturation="0.5" foregroundStyle="red">Blended</Text>
  <Footer><Link destination="https://example.com/"><Text>Page {{page.number}}</Text></Link></Footer>
</Document>
XML
# Scaled to the page, all this is a strip at its foot.
"$command" render starters/scripts.xml starters/sales.csv --page 2380x3368 --margin 2600pt,20pt,20pt,20pt --quiet -o starters/paper.pdf

# sample NAME ARGUMENTS...
sample() { "$command" "${@:2}" --standard "$standards" --strict --quiet -o "$1.pdf"; }

standards=a-2b,ua-1
sample 2-missions missions "$assets/missions.json" --with-astronauts --contents
sample 2-crew missions "$assets/missions.json" --part crew --theme dark
sample 2-astronauts astronauts "$assets/astronauts.json"
sample 2-resorts resorts "$assets/resorts.csv"
sample 2-wide-resorts resorts "$assets/resorts.csv" --landscape
sample 2-wide-missions missions "$assets/missions.json" --with-astronauts --page a6 --landscape
sample 2-resort-previews resorts "$assets/resorts.csv" --part preview
sample 2-mission-previews missions "$assets/missions.json" --part preview
sample 2-astronaut-previews astronauts "$assets/astronauts.json" --part preview
sample 2-starter-resorts render starters/resort.xml starters/resorts.csv
sample 2-starter-missions render apollo/mission.xml apollo/missions.json --with astronauts=apollo/astronauts.csv
sample 2-sheets resorts "$assets/resorts.csv" --page a6 --sheet a3 --bleed 3mm --crop-marks
sample 2-timeline timeline "$assets/departures.csv" --page a6
sample 2-table table starters/sales.csv --group-by region,shop --sum units --average price --chart product --chart date
sample 2-badges render "$templates/badge.xml" "$assets/astronauts.json" --back "$templates/badge-back.xml" --bleed 2mm
sample 2-certificates render "$templates/certificate.xml" "$assets/missions.json" --with "astronauts=$assets/astronauts.json"
sample 2-template-missions render "$templates/mission.xml" "$assets/missions.json" --with "astronauts=$assets/astronauts.json"
sample 2-price-list render "$templates/price-list.xml" "$assets/prices.csv"
sample 2-charts render "$templates/charts.xml" starters/sales.csv
sample 2-starter-badges render starters/badge.xml starters/people.csv --back starters/back.xml
sample 2-labels render starters/label.xml starters/addresses.csv --labels avery-l7163 --start-at 4 --copies count
sample 2-catalog render starters/catalog.xml starters/articles.csv --locale de_DE
sample 2-pivot table starters/sales.csv --group-by region,shop --pivot date --sum units --accent teal --logo starters/logo.svg
sample 2-statements render starters/statement.xml starters/invoices.csv --with payments=starters/payments.csv --today 2025-06-30
sample 2-report render starters/report.xml starters/sales.csv
sample 2-invoices render starters/invoice.xml starters/lines.csv --letterhead starters/paper.pdf
sample 2-scripts render starters/scripts.xml starters/sales.csv

standards=a-2b
sample booklet missions "$assets/missions.json" --page a5 --booklet --sheet a4

standards=a-3b,ua-1
sample 3-attached render starters/report.xml starters/sales.csv --attach starters/sales.csv
standards=a-3b,ua-1,x-4
sample 3-press render starters/scripts.xml starters/sales.csv --output-profile /usr/share/color/icc/ghostscript/default_cmyk.icc

# judge FLAVOUR FILES...
judge() {
    local report
    report=$(verapdf --format text --verbose --flavour "$@" 2>&1) || true
    [ "$(grep -c '^PASS' <<<"$report")" = $(($# - 1)) ] || { grep -v '^PASS' <<<"$report" >&2 && status=1; }
}
status=0
judge 2b 2-*.pdf booklet.pdf
judge 3b 3-*.pdf
judge ua1 ./?-*.pdf
[ $status != 0 ] || echo "veraPDF finds no failure in $(ls ./?-*.pdf | wc -l) files."
exit $status
