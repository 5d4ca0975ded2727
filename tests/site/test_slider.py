import json
from base64 import b64decode
from xml.etree import ElementTree

import matplotlib as mpl
import pytest
from bs4 import BeautifulSoup

from mlelab import style
from mlelab.publish.slider import slider

AWKWARD = """<b>"x" & 'y'</script><!--"""


def draw(ax, slope):
    ax.plot([0, 1], [0, slope])
    ax.set(ylim=(0, 4), xlabel="Bolker's <x>")
    return AWKWARD


def made(values):
    with mpl.rc_context():
        style.use()
        return slider(draw, values, label=AWKWARD, start=2, alt=AWKWARD, caption=AWKWARD).data


def test_frames_are_whole_pictures_and_text_stays_text():
    figure = BeautifulSoup(made([1, 2, 3]), "html.parser")
    stored = json.loads(figure.script.text)
    pictures = ["".join(stored["pieces"][i] for i in frame) for frame in stored["frames"]]
    assert {ElementTree.fromstring(p).tag for p in pictures} == {"{http://www.w3.org/2000/svg}svg"}
    assert len(set(pictures)) == 3
    assert b64decode(figure.img["src"].partition(",")[2]).decode() == pictures[1]
    assert len("".join(stored["pieces"])) < 1.2 * len(pictures[0])
    assert figure.img["alt"] == figure.figcaption.text == figure.label.text.strip() == AWKWARD
    assert stored["readouts"][2] == f"{AWKWARD} = 3: {AWKWARD}"


@pytest.mark.parametrize("count", [0, 1, 26])
def test_too_few_or_too_many_values_are_refused(count):
    with pytest.raises(ValueError, match="2 to 25 values"):
        made(range(count))
