"""Seeded resort records that all differ, and the files that hold them."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from random import Random

Record = dict[str, str]

STEMS = "Alder Bracken Corrie Elk Falcon Granite Heather Juniper Larch Marten Otter Quartz Raven Silver Tarn".split()
FORMS = "Basin Bowl Col Crest Glacier Heights Hollow Meadows Pass Peak Ridge Saddle Spur Summit Valley".split()
COUNTRIES = "Andorra Austria Canada Chile France Georgia Italy Japan Norway Slovenia Sweden Switzerland".split()
FACILITIES = "Childcare,Cross-country,Night skiing,Rentals,Ski school,Spa,Terrain park,Toboggan run".split(",")
SENTENCES = [
    "{place} lies {small} km up a side valley, where the road ends at a stone bridge.",
    "The first rope tow opened in {year}, and {small} lifts now serve {large} km of marked runs.",
    "North-facing slopes under {place} keep their snow until the middle of {month}.",
    "Beginners have a sunny plateau to themselves, {minutes} minutes from the village by gondola.",
    "From the top station a red run drops {large} metres through larch woods to {place}.",
    "A free bus leaves the square every {minutes} minutes, so few visitors bring a car.",
    "Guides lead day tours over {place} whenever the wind and the avalanche report allow.",
    "The old dairy, rebuilt in {year}, serves soup and plum cake on a sheltered terrace.",
    "Queues are rare outside the holidays, and in {month} whole bowls stay untracked till noon.",
    "Some {large} beds are spread among farmhouses, inns and {small} small hotels.",
    "On clear evenings the floodlit piste below {place} stays open for another {minutes} minutes.",
    "Walkers can follow {small} km of cleared paths beside the frozen river.",
    "A race held each {month} since {year} draws about {large} starters.",
    "Storms arrive from the west, often leaving {minutes} cm of dry snow overnight.",
]


def place(random: Random) -> str:
    return f"{random.choice(STEMS)} {random.choice(FORMS)}"


def description(random: Random) -> str:
    """Two paragraphs of 500 to 840 characters in all, which fit a card under its full-sized photo."""
    length = random.randint(500, 750)
    sentences: list[str] = []
    for sentence in random.sample(SENTENCES, len(SENTENCES)):
        if len(" ".join(sentences)) >= length:
            break
        sentences.append(
            sentence.format(
                place=place(random),
                small=random.randint(4, 40),
                large=random.randint(110, 950),
                minutes=random.randint(10, 55),
                year=random.randint(1925, 1995),
                month=random.choice(["January", "February", "March", "April"]),
            )
        )
    half = len(sentences) // 2
    return " ".join(sentences[:half]) + "\n\n" + " ".join(sentences[half:])


def resorts(count: int, photos: int) -> Iterator[Record]:
    """Records that take turns among `photos` pictures. A shorter list is the start of a longer one."""
    random = Random(1)
    for index in range(count):
        yield {
            "id": f"resort-{index}",
            "name": place(random),
            "country": random.choice(COUNTRIES),
            "size": str(random.randint(1, 3)),
            "price": str(random.randint(1, 3)),
            "elevation": str(random.randint(900, 3900)),
            "snowDepth": str(random.randint(40, 420)),
            "facilities": "; ".join(random.sample(FACILITIES, random.randint(3, 4))),
            "image": f"photo-{index % photos}",
            "imageCredit": "Placard project",
            "description": description(random),
        }


def write_records(path: Path, records: Iterable[Mapping[str, object]]) -> Path:
    """Writes CSV or JSON Lines, by the path's extension."""
    rows = iter(records)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".jsonl":
            file.writelines(json.dumps(row) + "\n" for row in rows)
        else:
            first = next(rows)
            writer = csv.DictWriter(file, list(first))
            writer.writeheader()
            writer.writerows(chain([first], rows))
    return path
