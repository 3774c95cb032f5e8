"""How each tool is started, and what it can make."""

import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from inputs import Data
from jobs import Form
from measure import Run, measure
from outputs import check_least_pages, check_pdfs, check_pngs
from peers.common import PIXELS

HERE = Path(__file__).resolve().parent
TEMPLATE = HERE / "resort.xml"
MOST_ROWS_A_PAGE = 70
FORMS: dict[str, set[Form]] = {
    "placard": {"png", "pdf", "book"},
    "template": {"png", "pdf"},
    "base": {"png", "pdf", "book"},
    "base-template": {"png", "pdf"},
    "typst": {"png", "pdf", "book"},
    "takumi": {"png"},
    "fullbleed": {"pdf", "book"},
    "reportlab": {"pdf", "book"},
    "weasyprint": {"pdf", "book"},
    "chromium": {"png", "pdf", "book"},
}


@dataclass(frozen=True)
class Toolbox:
    placard: Path
    fonts: Path
    base: Path | None = None
    """An earlier build of Placard."""

    def run(self, tool: str, data: Data, form: Form, output: Path, deadline: float | None = None) -> Run:
        """Times a tool once, and checks its output. A peer is stopped after `deadline` seconds."""
        if tool in ("placard", "template", "base", "base-template"):
            run = measure(self.placard_command(tool, data, form, output), output)
        else:
            # -S spares the peer Python's site set-up, and -m lets it start from bytecode.
            module = f"peers.with_{tool}"
            run = measure(
                [sys.executable, "-S", "-m", module, data.design, form, data.prepared, self.fonts, output],
                output,
                {
                    "PYTHONPATH": f"{HERE}:{sysconfig.get_path('purelib')}",
                    "FONTCONFIG_FILE": str(self.fonts / "fonts.conf"),
                },
                deadline,
            )
        if form == "png":
            check_pngs(output, data.count, PIXELS[data.design])
        elif form == "pdf":
            check_pdfs(output, data.count, pages=1)
        elif data.design == "card":
            check_pdfs(output, 1, pages=data.count)
        else:
            check_least_pages(output, data.count // MOST_ROWS_A_PAGE)
        return run

    def placard_command(self, tool: str, data: Data, form: Form, output: Path) -> list[str | Path]:
        verb: list[str | Path] = ["render", TEMPLATE] if tool.endswith("template") else ["resorts"]
        if tool == "placard":
            verb += ["--set", "photoRatio=2:1"]
        sources: dict[str, list[str | Path]] = {
            "card": [*verb, data.raw, "--page", "420x595pt"],
            "sheet": ["missions", data.raw],
            "timeline": ["timeline", data.raw],
        }
        source = sources.get(data.design, ["render", HERE / f"{data.design}.xml", data.raw])
        target: list[str | Path] = ["-o", output / "book.pdf"] if form == "book" else ["-f", form, "-o", output]
        # --strict, since a missing picture is only a warning, and would make a card cheap.
        command = self.base if self.base and tool.startswith("base") else self.placard
        return [command, *source, *data.flags, *target, "--fonts", self.fonts, "--no-system-fonts", "--strict", "--quiet"]
