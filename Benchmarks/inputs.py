"""Lays out what the tools read. Photos are slow to make, so they are kept between runs."""

import hashlib
import json
import shutil
import subprocess
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby, repeat
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import photos
import rows
import truetype
from records import Record, resorts, write_records

FACES = ["Regular", "Medium", "SemiBold", "Bold"]
# The peers are told about the size that Placard finds for a description, and draw one symbol for every facility.
LONGEST_IN_LARGE_TYPE = 650
SYMBOL = Path(__file__).resolve().parent / "peers" / "symbol.svg"
PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".svg", ".webp"}


@dataclass(frozen=True)
class Data:
    """The same records twice: raw for Placard, and for the peers joined and formatted, with the pictures found."""

    design: str
    raw: Path
    prepared: Path
    count: int
    flags: tuple[str, ...] = ()
    """Placard's further options."""


def photo_folder(work: Path, count: int, width: int = 2048, is_tall: bool = False) -> Path:
    """A folder of `photo-N.jpg`, made again when the generator changes."""
    folder = work / "inputs" / f"{count}-photos-{width}{'-tall' if is_tall else ''}"
    stamp = folder / "generator.sha256"
    version = hashlib.sha256(Path(photos.__file__).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != version:
        folder.mkdir(parents=True, exist_ok=True)
        paths = [folder / f"photo-{index}.jpg" for index in range(count)]
        with ProcessPoolExecutor() as pool:
            list(pool.map(photos.write_photo, paths, range(count), repeat(width), repeat(is_tall)))
        stamp.write_text(version)
    return folder


def font_folder(work: Path) -> Path:
    """The only faces that any tool sees, with a Fontconfig file that names them alone."""
    folder = work / "inputs" / "fonts"
    folder.mkdir(parents=True, exist_ok=True)
    for face in FACES:
        source = next(Path("/usr/share/fonts").rglob(f"Inter-{face}.otf"), None)
        if source is None:
            raise SystemExit(f"Inter-{face}.otf is missing: install fonts-inter")
        shutil.copy2(source, folder)
        redrawn = folder.with_name("fonts-truetype") / f"Inter-{face}.ttf"
        if not redrawn.exists():
            redrawn.parent.mkdir(exist_ok=True)
            truetype.convert(source, redrawn)
    cache = work / "inputs" / "font-cache"
    config = folder / "fonts.conf"
    config.write_text(
        f"<fontconfig><dir>{escape(str(folder))}</dir><cachedir>{escape(str(cache))}</cachedir></fontconfig>"
    )
    subprocess.run(["fc-cache"], env={"FONTCONFIG_FILE": str(config)}, check=True)
    return folder


def paragraphs(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def prepared_card(record: Record, folder: Path) -> dict[str, object]:
    *most, last = record["facilities"].split("; ")
    return {
        "name": record["name"],
        "country": record["country"],
        "picture": str(folder / f"{record['image']}.jpg"),
        "credit": record["imageCredit"],
        "details": [
            ["Size", ["Small", "Average", "Large"][int(record["size"]) - 1]],
            ["Price", "$" * int(record["price"])],
            ["Elevation", f"{int(record['elevation']):,} m"],
            ["Snow", f"{record['snowDepth']} cm"],
        ],
        "paragraphs": paragraphs(record["description"]),
        "size": 12 if len(record["description"]) < LONGEST_IN_LARGE_TYPE else 11,
        "facilities": f"{', '.join(most)}, and {last}",
        "symbols": [{"picture": str(SYMBOL)}] * (len(most) + 1),
    }


def cards(work: Path, count: int, is_cropped: bool = False) -> Data:
    """A photo that is cropped has the shape 3:2, so its 2:1 frame shows three quarters of it."""
    folder = photo_folder(work, count, is_tall=is_cropped)
    records = list(resorts(count, photos=count))
    prepared = write_records(folder / "prepared.jsonl", [prepared_card(record, folder) for record in records])
    return Data("card", write_records(folder / "records.csv", records), prepared, count)


def prepared_sheet(mission: dict[str, Any], names: dict[str, str], pictures: dict[str, str]) -> dict[str, object]:
    day = date.fromisoformat(mission["launchDate"]) if mission.get("launchDate") else None
    return {
        "name": f"Apollo {mission['id']}",
        "picture": pictures[f"apollo{mission['id']}"],
        "launch": f"Launched {day:%B} {day.day}, {day.year}" if day else "",
        "paragraphs": paragraphs(mission["description"]),
        "crew": [
            {
                "name": names[member["name"]],
                "picture": pictures[member["name"]],
                "role": member["role"],
                "commands": member["role"] in ("Commander", "Command Pilot"),
            }
            for member in mission["crew"]
        ],
    }


def sheets(work: Path, folder: Path) -> Data:
    """Reads numbered missions of one page each, whose crews are lists of `{"name": id, "role": role}`."""
    missions = json.loads((folder / "missions.json").read_bytes())
    roster = json.loads((folder / "astronauts.json").read_bytes())
    names = {person["id"]: person["name"] for person in (roster.values() if isinstance(roster, dict) else roster)}
    pictures = {
        path.stem.partition("@")[0]: str(path)
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in PICTURE_SUFFIXES
    }
    prepared = [prepared_sheet(mission, names, pictures) for mission in missions]
    path = write_records(work / "inputs" / "missions.jsonl", prepared)
    return Data("sheet", folder / "missions.json", path, len(missions))


def flights(work: Path, count: int, design: str, is_unique: bool = False, flags: tuple[str, ...] = ()) -> Data:
    source = rows.bookings if is_unique else rows.flights
    raw = write_records(work / "inputs" / f"{source.__name__}-{count}.csv", source(count))
    prepared = raw.with_suffix(".jsonl")
    prepared.write_text("".join(json.dumps(list(row.values())) + "\n" for row in source(count)))
    return Data(design, raw, prepared, count, flags)


def timeline(work: Path, count: int) -> Data:
    raw = write_records(work / "inputs" / f"events-{count}.csv", rows.events(count))
    return Data("timeline", raw, raw, count)


def prepared_invoice(lines: list[Record]) -> dict[str, object]:
    first, day = lines[0], date.fromisoformat(lines[0]["date"])
    amounts = [int(line["quantity"]) * Decimal(line["price"]) for line in lines]
    net = sum(amounts, Decimal(0))
    due = net + (net * Decimal("0.19")).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return {
        "title": f"Invoice {first['order']}",
        "date": f"{day:%B} {day.day}, {day.year}",
        "address": [first["customer"], first["address"], first["city"]],
        "lines": [[line["product"], line["quantity"], line["price"], f"{sum_:,}"] for line, sum_ in zip(lines, amounts)],
        "total": f"{net:,}",
        "due": f"To pay, with 19% VAT: \u20ac{due:,}",
    }


def invoices(work: Path, count: int) -> Data:
    raw = write_records(work / "inputs" / f"order-lines-{count}.csv", rows.order_lines(count))
    orders = groupby(rows.order_lines(count), lambda line: line["order"])
    prepared = write_records(raw.with_suffix(".jsonl"), [prepared_invoice(list(lines)) for _, lines in orders])
    return Data("invoice", raw, prepared, count)
