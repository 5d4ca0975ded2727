"""Read the Markdown that authors write: statements and written questions."""

import inspect
import re
from pathlib import Path
from typing import NamedTuple, Self

from autograder.errors import UserError
from autograder.judging.key import Criterion, Question


class Statement(NamedTuple):
    number: str
    title: str
    text: str

    @classmethod
    def parse(cls, markdown: str, source: str) -> Self:
        first, _, text = inspect.cleandoc(markdown).partition("\n")
        heading = re.fullmatch(r"#\s+(\d[\w.]*\s)?\s*(.+?)\s*", first)
        if not heading:
            raise UserError(f"{source} must start with a heading such as '# 4.1 Its title'.")
        return cls((heading[1] or "").strip(), heading[2], text.strip())


def read_question(path: Path) -> Question:
    number, title, body = Statement.parse(path.read_text("utf-8-sig"), path.name)
    sections = re.split(r"(?im)^##\s+(?:Model answer|Rubric)\s*$", body)
    lines = re.split(r"(?m)^[-*]\s+", sections[-1])[1:]
    found = [re.fullmatch(r"\((\d+(?:\.\d+)?)\) (.+)", " ".join(line.split())) for line in lines]
    if len(sections) != 3 or not found or not all(found):
        raise UserError(
            f"{path.name} needs its question, then '## Model answer', then '## Rubric' with "
            "lines such as '- (0.5) What earns half a point'."
        )
    rubric = tuple(Criterion(float(line[1]), line[2]) for line in found if line)
    points = round(sum(criterion.points for criterion in rubric), 6)
    text, model_answer = sections[0].strip(), sections[1].strip()
    return Question(path.stem, number, title, points, text, model_answer, rubric)
