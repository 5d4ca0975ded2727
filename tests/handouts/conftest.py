"""A small course of somebody else's, with its site written out as Sphinx would."""

from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import pytest

from mlelab.course import Course
from mlelab.publish.handouts.build import build_handouts
from mlelab.publish.handouts.press import presses

QUESTION = "# 1.1 Why moths?\n\nWhy?\n\n## Model answer\n\nLamps.\n\n## Rubric\n\n- (2) Lamps.\n"
MOTHS = """
<span id="ch-moths"></span><h1><span class="section-number">1. </span>Moths</h1>
<p>As <a href="sources.html#ch-sources">Fisher (1922)</a> says, see
<a href="sources.html#traps">the note on traps</a> and <a href="#why">the question</a>.</p>
<div class="exercise written" data-assignment="night" data-item="why" id="why">
<p class="exercise-title"><strong>Exercise 1.1: Why moths?</strong>
<span class="exercise-points">2 points</span></p><p>Why do they come?</p>
<div class="solution"><p>Because of the lamps.</p></div></div>
"""
SOURCES = """
<span id="ch-sources"></span><h1>Sources</h1><section id="traps"><h2>Traps</h2><ul>
<li><p>Fisher, R. A. (1922). On the mathematical foundations of theoretical statistics.</p></li>
<li><p>Wilks, S. S. (1938). The large-sample distribution of the likelihood ratio.</p></li>
</ul></section>
"""


@dataclass
class OwnCourse:
    root: Path

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def page(self, name, html):
        self.write(f"html/{name}.html", f"<nav>Menu</nav><article>{html}</article>")

    def toc(self, *names):
        files = "".join(f"- file: {name}\n" for name in names)
        self.write("_toc.yml", f"format: jb-book\nroot: index\nchapters:\n{files}")

    def build(self, solutions=False):
        with presses(self.root / "press") as ready:
            build_handouts(
                Course(self.root), self.root / "html", self.root / "out", solutions, ready
            )
        pdfs = sorted((self.root / "out").rglob("*.pdf"))
        return {path.relative_to(self.root / "out").as_posix(): path for path in pdfs}

    def pages(self, name):
        pdf = pypdfium2.PdfDocument((self.root / "out" / f"{name}.pdf").read_bytes())
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]

    def text(self, name):
        return " ".join(self.pages(name))

    def print(self, html):
        """The text of a chapter that holds `html`."""
        self.page("moths", f"<h1>Moths</h1>{html}")
        self.build()
        return self.text("moths")


@pytest.fixture
def own(tmp_path):
    course = OwnCourse(tmp_path)
    course.write("course.toml", "format = 1\n")
    course.write("_config.yml", 'title: "Night #1: $5 [moths]"\n')
    course.write("solutions/night/__init__.py", '"""# At night\n\nCount $n$ moths."""\n')
    course.write("solutions/night/why.md", QUESTION)
    course.toc("moths.md", "sources")
    course.page("moths", MOTHS)
    course.page("sources", SOURCES)
    return course
