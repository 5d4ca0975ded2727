import pytest

from autograder.sandbox import unavailable
from tests.marking.week import NEGATED, Week, work

HOSTILE = r"""<script>alert(1)</script> ![x](http://example.invalid/x.png) so 2*a*h and
$\hat p = \frac{11}{30}$, $\text{<b>bold</b>}$, $\nonsense{<i>}$"""


@pytest.fixture(scope="session")
def graded(tmp_path_factory):
    if unavailable():
        pytest.skip(unavailable())
    files = {
        "007.ipynb": work(),
        "1e5.ipynb": work(HOSTILE, NEGATED),
        "12345678901234567890.ipynb": work("", NEGATED),
        "=Zoë.ipynb": work(
            "Too narrow. $" + "{" * 15_000 + "$ $" + "(" * 60 + r"$ $\def\a#1{\a{#1#1}}\a x$"
        ),
    }
    week = Week(tmp_path_factory.mktemp("week"), files)
    week.grade()
    return week


@pytest.fixture
def week(graded, tmp_path):
    return graded.copy(tmp_path)
