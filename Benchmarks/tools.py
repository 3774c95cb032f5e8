"""How each tool is started, and what it can make."""

import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from inputs import Data
from jobs import Form
from measure import Run, measure
from outputs import check_pdfs, check_pngs
from peers.common import PIXELS

HERE = Path(__file__).resolve().parent
TEMPLATE = HERE / "resort.xml"
FORMS: dict[str, set[Form]] = {
    "placard": {"png", "pdf", "book"},
    "template": {"png", "pdf"},
    "base": {"png", "pdf", "book"},
    "base-template": {"png", "pdf"},
    "typst": {"png", "pdf", "book"},
    "takumi": {"png"},
    "weasyprint": {"pdf", "book"},
    "chromium": {"png", "pdf", "book"},
}


@dataclass(frozen=True)
class Toolbox:
    placard: Path
    fonts: Path
    base: Path | None = None
    """An earlier build of Placard."""

    def run(self, tool: str, data: Data, form: Form, output: Path) -> Run:
        """Times a tool once, and checks its output."""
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
            )
        if form == "png":
            check_pngs(output, data.count, PIXELS[data.design])
        elif form == "pdf":
            check_pdfs(output, data.count, pages=1)
        else:
            check_pdfs(output, 1, pages=data.count)
        return run

    def placard_command(self, tool: str, data: Data, form: Form, output: Path) -> list[str | Path]:
        verb: list[str | Path] = ["render", TEMPLATE] if tool.endswith("template") else ["resorts"]
        source = [*verb, data.raw, "--page", "420x595pt"] if data.design == "card" else ["missions", data.raw]
        target: list[str | Path] = ["-o", output / "book.pdf"] if form == "book" else ["-f", form, "-o", output]
        # --strict, since a missing picture is only a warning, and would make a card cheap.
        command = self.base if self.base and tool.startswith("base") else self.placard
        return [command, *source, *target, "--fonts", self.fonts, "--no-system-fonts", "--strict", "--quiet"]
