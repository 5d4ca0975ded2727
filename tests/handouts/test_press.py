"""The process that typesets the whole book."""

import pypdfium2
import pytest

from autograder.errors import UserError
from mlelab.publish.handouts.press import presses
from mlelab.publish.handouts.typesetting import compiler, typeset

SOURCE = b'#set document(title: "T", date: none)\n#image("/dot.svg", alt: "A dot")\n\n'


def dot(colour):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1" fill="{}"/></svg>'
    )
    return {"dot.svg": svg.format(colour).encode()}


def pressed(folder, source, images):
    with presses(folder) as ready:
        return ready["a4"].typeset("book.pdf", source, images)


def test_nothing_of_the_last_book_reaches_the_next(tmp_path):
    pressed(tmp_path / "press", SOURCE + b"Old words", dot("red"))
    pdf = pressed(tmp_path / "press", SOURCE + b"New words", dot("blue"))
    assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range() == "New words"
    (tmp_path / "dot.svg").write_bytes(dot("blue")["dot.svg"])
    assert pdf == typeset("book.pdf", SOURCE + b"New words", compiler("a4", tmp_path))


def test_a_book_that_fails_is_named_and_does_not_spoil_the_next(tmp_path):
    with pytest.raises(UserError, match=r"^book.pdf cannot be typeset: .*蛾"):
        pressed(tmp_path, "#蛾".encode(), {})
    assert pressed(tmp_path, SOURCE, dot("red")).startswith(b"%PDF")


def test_an_image_outside_the_site_is_not_written(tmp_path):
    pressed(tmp_path / "press", SOURCE, dot("red") | {"../../stray.svg": b""})
    assert [path.name for path in tmp_path.iterdir()] == ["press"]


def test_presses_that_were_not_needed_are_stopped(tmp_path):
    with presses(tmp_path) as ready:
        pass
    assert [press.poll() is None for press in ready.values()] == [False, False]
