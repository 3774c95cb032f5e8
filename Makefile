# Linked statically, the Swift runtime halves the time to start, and the command runs where there is no Swift.
RELEASE = swift build -c release --product placard --static-swift-stdlib
PLACARD = .build/release/placard
SWIFT_SOURCES = Package.swift Sources Tests

.PHONY: build demo test bench lint format clean

build:
	@Scripts/install-packages.sh build
	@for face in /usr/share/fonts/*/inter/Inter-*; do [ ! -f "$$face" ] || cp -u "$$face" Fonts/; done
	$(RELEASE)

demo: build
	$(PLACARD) missions Assets/missions.json -f png,pdf
	$(PLACARD) missions Assets/missions.json --with-astronauts --contents --theme dark --title Apollo -o Output/apollo.pdf
	$(PLACARD) astronauts Assets/astronauts.json -f png,pdf
	$(PLACARD) resorts Assets/resorts.csv -f png,pdf
	$(PLACARD) resorts Assets/resorts.csv --page a6 --sheet a3 --bleed 3mm --crop-marks -o Output/resort-sheet.pdf
	$(PLACARD) timeline Assets/departures.csv -f png,pdf
	$(PLACARD) timeline Assets/apollo11-landing.csv --title "Apollo 11: the landing" -f png,pdf
	$(PLACARD) render Assets/Templates/badge.xml Assets/astronauts.json --back Assets/Templates/badge-back.xml \
		--sheet a4 --bleed 2mm --crop-marks -o Output/badges.pdf
	$(PLACARD) render Assets/Templates/certificate.xml Assets/missions.json --with astronauts=Assets/astronauts.json \
		-f png,pdf -o 'Output/certificate-{{id}}'
	$(PLACARD) render Assets/Templates/price-list.xml Assets/prices.csv -f png,pdf
	$(PLACARD) render Assets/Templates/mission.xml Assets/missions.json --with astronauts=Assets/astronauts.json \
		-f png,pdf -o 'Output/template-mission-{{id}}'

test:
	@Scripts/install-packages.sh test
	swift test $(TEST_FLAGS)

# MISSIONS is a folder with missions.json, astronauts.json and their pictures.
bench: build
	@Scripts/install-packages.sh bench
	test -d .build/bench/venv || python3 -m venv .build/bench/venv
	.build/bench/venv/bin/pip install -q -r Benchmarks/requirements.txt
	.build/bench/venv/bin/python Benchmarks/run.py --placard $(PLACARD) $(if $(MISSIONS),--missions $(MISSIONS)) $(BENCH_FLAGS)

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

clean:
	rm -rf .build
