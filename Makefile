# Linked statically, the Swift runtime halves the time to start, and the command runs where there is no Swift.
RELEASE = swift build -c release --product placard --static-swift-stdlib
PLACARD = .build/release/placard
SWIFT_SOURCES = Package.swift Sources Tests

.PHONY: build demo test lint format clean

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

test:
	@Scripts/install-packages.sh test
	swift test $(TEST_FLAGS)

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

clean:
	rm -rf .build
