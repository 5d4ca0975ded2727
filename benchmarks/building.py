"""Time a cold build of the book, then a rebuild after each edit to one chapter.

Usage: python -m benchmarks.building [CHAPTER ...]
"""

import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.commands import mlelab, seconds

EDITS = {"Words": "\nOne more sentence.\n", "Code": "\n```{code-cell} python\nprint(1)\n```\n"}


def build() -> float:
    return seconds(mlelab("build"), repeats=1)[0]


def main(chapters: list[str]) -> None:
    cold = build()
    print(f"Cold: {cold:.0f} s. With no edit: {build() / cold:.0%} of that.")
    print("| Chapter |", " | ".join(EDITS), "|")
    for page in sorted(Path("chapters").glob("*.md")):
        if chapters and page.stem not in chapters:
            continue
        shares = []
        for edit in EDITS.values():
            text = page.read_text("utf-8")
            if "{code-cell}" in text or "{code-cell}" not in edit:
                page.write_text(text + edit, "utf-8")
                shares.append(f"{build() / cold:.0%}")
        print(f"| {page.stem} |", " | ".join(shares), "|", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        mlelab("init own")()
        with chdir("own"):
            mlelab("kit")()  # records the keys, which outlive any build
            main(sys.argv[1:])
