"""Checks that a run wrote all that it was asked to."""

import re
import subprocess
from pathlib import Path

from measure import RunFailed
from PIL import Image


def page_count(path: Path) -> int:
    info = subprocess.run(["pdfinfo", path], capture_output=True, check=False).stdout
    match = re.search(rb"^Pages:\s+(\d+)", info, re.MULTILINE)
    if match is None:
        raise RunFailed(f"{path} is not a readable PDF")
    return int(match[1])


def check_files(folder: Path, suffix: str, count: int) -> list[Path]:
    paths = sorted(folder.glob(f"*.{suffix}"))
    if len(paths) != count:
        raise RunFailed(f"{folder} has {len(paths)} {suffix} files, not {count}")
    return paths


def check_pdfs(folder: Path, count: int, pages: int) -> None:
    for path in check_files(folder, "pdf", count):
        if (found := page_count(path)) != pages:
            raise RunFailed(f"{path} has {found} pages, not {pages}")


def check_least_pages(folder: Path, least: int) -> None:
    if (found := page_count(folder / "book.pdf")) < least:
        raise RunFailed(f"{folder}/book.pdf has {found} pages, but its content needs at least {least}")


def check_pngs(folder: Path, count: int, pixels: tuple[int, int]) -> None:
    for path in check_files(folder, "png", count):
        with Image.open(path) as image:
            if image.size != pixels:
                raise RunFailed(f"{path} measures {image.size}, not {pixels}")
