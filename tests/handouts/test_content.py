from base64 import b64encode
from html import escape

import pandas as pd
import pypdfium2
import pytest

from autograder.errors import UserError
from mlelab.publish.handouts.page import convert_page


def maths(tex):
    return f'<div class="math">\\[{escape(tex)}\\]</div>'


def code(text, kind="highlight-python"):
    return f'<div class="{kind}"><div class="highlight"><pre>{escape(text)}</pre></div></div>'


@pytest.mark.parametrize(
    "tex",
    [
        r"a \! b",
        r"a = b \tag{3}",
        r"\color{red}{x}",
        r"{\bf x}",
        r"\mine{x}",
        r"\begin{array}{c|c} a & b \end{array}",
        r"\begin{array}{c} a \\ \hline b \end{array}",
        r"{x^2}^3",
    ],
)
def test_maths_that_would_print_wrongly_is_named_with_its_page(tex):
    with pytest.raises(UserError) as error:
        convert_page("chapters/moths", maths("y") + maths(tex) + maths("z"), solutions=False)
    assert str(error.value).startswith(f"chapters/moths: the formula ${tex}$ would print wrongly")


@pytest.mark.parametrize(
    ("tex", "typst"),
    [
        (r"\frac{a}{\frac{b}{c}}", "frac(a,frac(b,c))"),
        (r"\frac12^n", "frac(1,2)^n"),
        (r"a \; b", "amedb"),
        (r"\text{a sect}", 'upright("asect")'),
    ],
)
def test_maths_keeps_its_meaning(tex, typst):
    assert f"${typst}$" in convert_page("moths", maths(tex), False).body.replace(" ", "")


def test_renamed_symbols_print(own):
    assert "∩⊗⊙" in own.print(maths(r"\cap \otimes \odot")).replace(" ", "")


def test_a_transpose_is_upright_as_on_the_site(own):
    assert "\N{MATHEMATICAL SANS-SERIF CAPITAL T}" in own.print(maths(r"g^{\mathsf{T}}"))


def test_text_stays_text(own):
    text = '#panic() $x$ @a <b> *c* _d_ // e ~f ] g \\ "h" --i'
    link = '<a href="#so" id="so">3. So</a>(j)'
    printed = own.print(f"<p>{escape(text)}</p><p>{link}</p>" + code('s = "\\n" ``` #x'))
    assert f'{text} 3. So(j) s = "\\n" ``` #x' in printed


def test_folded_code_goes_and_tabs_and_dropdowns_open(own):
    folded = f'<details class="hide"><summary>Show</summary>{code("ax.plot()")}</details>'
    printed = own.print(
        f'<div class="cell">{folded}<div class="cell_output">{code("42")}</div></div>'
        '<p class="chapter-links"><a href="kit.zip">Kit</a></p>'
        "<details><summary>More</summary><p>Inside.</p></details>"
        '<input type="radio"><label class="sd-tab-label">Windows</label><div><p>Use py.</p></div>'
    )
    assert printed.startswith("Moths 42 More Inside. Windows Use py.")


def test_folded_definitions_are_printed(own):
    folded = f'<summary>Show</summary><div class="cell_input">{code("def refit(): ...")}</div>'
    printed = own.print(f'<div class="cell"><details class="hide">{folded}</details></div>')
    assert printed.startswith("Moths def refit(): ...")


def test_a_slider_prints_its_still(own):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><text y="15" '
    svg += 'font-family="DejaVu Sans">Still</text></svg>'
    printed = own.print(
        f'<figure class="slider"><img class="slider-still" alt="A peak" '
        f'src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
        '<label class="slider-control">Drag <input type="range"></label>'
        '<p class="slider-readout">p = 0.5</p><figcaption><p>It peaks.</p></figcaption>'
        '<script type="application/json">{"frames": []}</script></figure>'
    )
    assert printed.startswith("Moths Still The site has a slider here, shown at p = 0.5 It peaks.")


def test_long_results_keep_their_head_and_tail(own):
    rows = "".join(f"<tr><td>row{n}</td></tr>" for n in range(100))
    lines = "\n".join(f"line{n}" for n in range(100))
    table = f"<table><thead><tr><th>n</th></tr></thead><tbody>{rows}</tbody></table>"
    printed = own.print(
        f'<div class="cell_output">{table}{code(lines, "output highlight-none")}</div>'
    )
    assert "row4⋮row95" in printed.replace(" ", "") and "row99" in printed
    assert "line9 ... 80 lines left out ... line90" in printed


def test_grouped_rows_keep_their_labels_when_cut(own):
    frame = pd.DataFrame({"n": range(30)}, pd.MultiIndex.from_product([["x", "y"], range(15)]))
    printed = own.print(f'<div class="cell_output">{frame.to_html()}</div>')
    assert "x 4 4" in printed and "y 10 25 y 11 26" in printed


def test_wide_things_stay_between_the_margins(own):
    cells = "<td>0.123456789</td>" * 14
    names = "<td><code>scipy.optimize.elementwise.find_minimum</code></td>" * 3
    printed = own.print(
        code("Z" * 250)
        + maths(" + ".join(f"x_{{{n}}}" for n in range(22)))
        + f'<div class="cell_output"><table><tbody><tr>{cells}</tr></tbody></table></div>'
        + f"<table><tbody><tr>{names}</tr></tbody></table>"
    )
    assert printed.count("Z") == 250
    text = pypdfium2.PdfDocument(own.root / "out/moths.pdf")[0].get_textpage()
    boxes = [text.get_rect(n) for n in range(text.count_rects())]
    assert min(box[0] for box in boxes) > 75 and max(box[2] for box in boxes) < 595 - 75


def test_a_character_that_no_font_has_is_named_with_its_handout(own):
    with pytest.raises(UserError, match="moths.pdf cannot be typeset.*蛾"):
        own.print("<p>蛾</p>")
