"""Search a built site for what only an instructor may see."""

import html
import re
import zipfile

SOLUTION = re.compile(r"(?s)### BEGIN SOLUTION(.*?)### END SOLUTION")


def squeezed(text):
    """Text less whatever highlighting, line breaks, JSON or typography would change."""
    return re.sub(r"""\\n|[\s\\"'‘’“”`*]""", "", text)


def readable(folder, patterns=("*",)):
    """All the text in a folder, inside zips too. PDFs are searched by the handouts' tests."""
    texts = []
    for path in (p for pattern in patterns for p in folder.rglob(pattern) if p.is_file()):
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                texts += [archive.read(name).decode(errors="ignore") for name in archive.namelist()]
        elif path.suffix == ".html":
            texts.append(html.unescape(re.sub(r"<[^>]*>", "", path.read_text("utf-8"))))
        elif path.suffix != ".pdf":
            texts.append(path.read_bytes().decode(errors="ignore"))
    return squeezed("".join(texts))


def phrases(markdown):
    return [run for run in re.split(r"\$+[^$]*\$+|\. ", markdown) if len(squeezed(run)) > 40]


def leaks(course, folder):
    """The kinds of secret that the site holds, each with its pieces."""
    secrets = {"solution": [], "hidden case": [], "model answer": [], "rubric": [], "hint": []}
    # A chapter may teach a line that a solution also uses, and a stub or statement may give one.
    taught = [path.read_text("utf-8") for path in course.root.glob("chapters/*.md")]
    taught += [path.read_text("utf-8") for path in course.root.glob("solutions/*/__init__.py")]
    for assignment in map(course.assignment, course.names):
        for exercise in assignment.exercises:
            source = (course.folder(assignment.name) / f"{exercise.function}.py").read_text("utf-8")
            lines = "".join(SOLUTION.findall(source)).splitlines()
            secrets["solution"] += [line for line in lines if len(squeezed(line)) > 25]
            secrets["hidden case"] += exercise.hidden
            secrets["hint"] += [run for hint in exercise.hints for run in phrases(hint)]
            taught += [SOLUTION.sub("", source), exercise.text, *exercise.public]
        for question in assignment.questions:
            secrets["model answer"] += phrases(question.model_answer)
            secrets["rubric"] += [run for line in question.rubric for run in phrases(line.text)]
            taught.append(question.text)

    public, everything = squeezed("".join(taught)), readable(folder)
    pages = readable(folder, ["*.html", "searchindex.js"])  # the kit gives hints, one at a time
    found = {
        kind: [
            piece
            for piece in pieces
            if squeezed(piece) in (pages if kind == "hint" else everything)
            and (kind in ("hidden case", "model answer") or squeezed(piece) not in public)
        ]
        for kind, pieces in secrets.items()
    }
    return {kind: pieces for kind, pieces in found.items() if pieces}
