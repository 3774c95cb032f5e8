"""Lays out what the tools read. Photos are slow to make, so they are kept between runs."""

import hashlib
import json
import shutil
import subprocess
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import date
from itertools import repeat
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import photos
from records import Record, resorts, write_records

FACES = ["Regular", "Medium", "SemiBold", "Bold"]
PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".svg", ".webp"}


@dataclass(frozen=True)
class Data:
    """The same records twice: raw for Placard, and for the peers joined and formatted, with the pictures found."""

    design: str
    raw: Path
    prepared: Path
    count: int


def photo_folder(work: Path, count: int, width: int = 2048) -> Path:
    """A folder of `photo-N.jpg`, made again when the generator changes."""
    folder = work / "inputs" / f"{count}-photos-{width}"
    stamp = folder / "generator.sha256"
    version = hashlib.sha256(Path(photos.__file__).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != version:
        folder.mkdir(parents=True, exist_ok=True)
        paths = [folder / f"photo-{index}.jpg" for index in range(count)]
        with ProcessPoolExecutor() as pool:
            list(pool.map(photos.write_photo, paths, range(count), repeat(width)))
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
        "facilities": f"{', '.join(most)}, and {last}",
    }


def cards(work: Path, count: int) -> Data:
    folder = photo_folder(work, count)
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
