// The look of every handout. Converted pages and documents.py call these functions.

#let (accent, amber, green, muted) = ("#00598C", "#A84700", "#00704F", "#595959").map(rgb)
#let hairline = 0.4pt + luma(170)
#let text-width = 156mm  // on either paper, so that lines break alike

// Text

#let anchor(name) = [#metadata(none)#label(name)]
#let place-in(places, page, words) = {
  let name = places.at(page, default: none)
  if name != none and lower(name) not in lower(words) { name }
}
// A link where this PDF holds the target. Words say where it is, since paper cannot be clicked.
#let xref(name, place, body) = context {
  let found = query(label(name))
  if found == () {
    body
    if place != none [ (see #place)]
  } else {
    let target = found.first().location()
    link(target, body)
    if place != none and target.page() != here().page() [ (page~#target.page())]
  }
}
#let lead-in(body) = block(sticky: true, width: 100%, body)
#let minor-title(body) = block(sticky: true, above: 1.15em, below: 0.6em, strong(body))
#let unbroken = block.with(breakable: false, width: 100%)
#let closing = unbroken.with(above: 2em)
#let reference(body) = block(breakable: false, inset: (left: 1.5em), h(-1.5em) + body)
#let sans(letters) = math.sans(math.upright(letters))  // as in TeX
#let formula(tex, maths) = {
  let equation = math.equation(alt: tex, maths.body)
  if tex.len() < 20 { box(equation) } else { equation }  // a short one stays on one line
}
#let displayed(number, tex, maths) = layout(room => {
  let numbering = if number != "" { _ => number }
  let equation = math.equation(block: true, alt: tex, numbering: numbering, maths.body)
  let free = room.width - if number == "" { 0pt } else { 50pt }
  set text(size: 1em * calc.min(1, free / calc.max(1pt, measure(equation).width)))
  block(width: 100%, equation)
})

// Code, tables and figures

#let code(source, language, ..look) = {
  let lines = source.split("\n")
  let columns = calc.max(1, ..lines.map(line => line.clusters().len()))
  block(width: 100%, breakable: lines.len() > 12, ..look, layout(room => {
    // A character of the code font is 0.602 em wide.
    show raw: set text(size: calc.min(text.size * 0.76, room.width / (0.605 * columns)))
    set par(justify: false, leading: 0.55em)
    raw(source, lang: language, block: true)
  }))
}
#let listing = code.with(fill: luma(245), radius: 2pt, inset: 0.6em, spacing: 0.9em)
#let output-look = (stroke: (left: 1.5pt + luma(200)), inset: (x: 0.6em, y: 0.3em), above: 0.6em)
#let printed(source) = code(source, none, ..output-look)
#let rich-output(body) = block(width: 100%, ..output-look, text(size: 0.9em, body))

#let ruled(body) = align(center, block(stroke: (y: 0.7pt), above: 1.1em, below: 1.3em, {
  set par(justify: false)
  set text(size: 0.92em, hyphenate: false)
  set align(left)
  body
}))
#let fitted(fit) = block(spacing: 1.3em, width: 100%, layout(fit))
#let text-table(body) = fitted(room => {
  // Long names may break after their punctuation, so that no cell runs into the next.
  show raw: it => if it.text.len() < 22 { it } else {
    show regex("\\S{22,}"): word => { show regex("[._/(,]"): s => s + box(); word }
    it
  }
  let short = measure(ruled(body), width: room.width).height < 70mm
  block(width: 100%, breakable: not short, ruled(body))
})
#let computed-table(body) = fitted(room => {
  show table.cell: set align(right)
  set table(inset: (x: 0.6em, y: 0.35em))
  let fit = calc.min(1, 0.97 * room.width / measure(ruled(body)).width)
  block(width: 100%, breakable: false, text(size: fit * 1em, ruled(body)))
})
#let caption(body) = block(inset: (x: 2em), above: 0.7em, align(left, text(size: 0.9em, body)))
#let table-caption(body) = block(sticky: true, width: 100%, align(center, caption(body)))
#let readout(body) = block(above: 0.5em, text(size: 0.9em, fill: muted, body))
#let picture(source, alt) = layout(room => {
  // At this scale the lettering of a figure is about the size of its caption.
  let natural = measure(image(source, alt: alt))
  let scale = calc.min(0.68, room.width / natural.width, 150mm / natural.height)
  align(center, image(source, alt: alt, width: scale * natural.width))
})
#let plate(body) = block(width: 100%, breakable: false, spacing: 1.4em, align(center, body))

// Boxes

#let framed(colour, fill, body) = layout(room => {
  let frame = block.with(
    width: 100%, fill: fill, stroke: (left: 2pt + colour), inset: (x: 0.9em, y: 0.75em),
  )
  show <box-title>: set text(fill: colour)
  frame(breakable: measure(frame(body), width: room.width).height > 55mm, body)
})
#let box-title(body) = [#minor-title(body)<box-title>]
#let callout(kind, body) = block(spacing: 1.2em, {
  let colour = (warning: amber, statement: accent, example: green).at(kind, default: muted)
  if kind == "proof" { framed(luma(200), none, body) } else {
    framed(colour, colour.lighten(95%), body)
  }
})
#let exercise(body) = block(
  width: 100%, stroke: (left: 2pt + accent), inset: (left: 0.9em, bottom: 0.3em), spacing: 1.6em,
  { set par(justify: false, spacing: 0.95em); body },
)
#let points(body) = [#text(weight: "regular", size: 0.9em, fill: muted)[#h(1fr) #box(body)]<points>]
#let exercise-title(body) = block(
  sticky: true, width: 100%, fill: accent.lighten(90%), outset: (left: 0.9em - 1pt),
  inset: (y: 0.6em, right: 0.6em), text(fill: accent, body),
)
#let exercise-where(body) = text(size: 0.9em, fill: muted, body)
#let solution(body) = block(
  width: 100%, stroke: (top: 0.8pt + green), inset: (top: 0.8em), { show strong: set text(green); body },
)

// Worksheets

#let exercise-heading(body) = exercise-title(heading(depth: 2, supplement: [Exercise], body))
#let unprinted(title) = exercise[
  #exercise-heading(title)
  No chapter sets this out. You will find it in the assignment's notebook.
]
#let blank = box(width: 1fr, stroke: (bottom: hairline), outset: (bottom: 2pt))
#let name-line = block(above: 2.4em, below: 1.8em)[Name #blank#blank #h(1em) Date #blank]
#let scores(rows, total) = ruled(table(
  columns: (auto, 1fr, auto, auto),
  align: (left, left, left, right),
  inset: (x: 0.6em, y: 0.4em),
  table.header[No.][Exercise][What you write][Points],
  ..rows.map(((number, title, what, points)) => (
    number, title, if what == "written" [an answer in words] else { raw(what) }, points,
  )).flatten(),
  [], [*Total*], [], strong(total),
))
#let rules(count) = for n in range(count) {
  let sticky = n < 4 or count - n in (2, 3, 4)  // a page break leaves several on each side
  unbroken(height: 8mm, spacing: 0pt, sticky: sticky, stroke: (bottom: hairline))
}
#let with-room(points, last, question) = {
  block(sticky: true, above: 1.6em, question)
  if last {  // takes the rest of its page, and so never adds a page of bare lines
    rules(8)
    block(height: 1fr, spacing: 0pt, layout(room => rules(calc.floor(room.height / 8mm))))
  } else {
    block(above: 0pt, below: 2em, rules(calc.min(20, 6 + calc.ceil(3 * points))))
  }
}

// Whole documents

#let overline-text(body) = text(size: 11pt, weight: "regular", fill: muted, tracking: 0.06em, smallcaps(body))
#let kicker(words) = if words != "" { block(below: 1em, overline-text(words)) }
#let part(caption) = heading(level: 1, supplement: [Part], caption)
#let is-title(it) = it.depth == 1 and it.supplement != [Part]

#let running-head() = context {
  let page = here().page()
  let titles = query(heading.where(depth: 1)).filter(is-title)
  let chapter = titles.filter(it => it.location().page() <= page).at(-1, default: none)
  if chapter == none or chapter.location().page() == page { return }
  // The section or exercise that the top of the page belongs to.
  let section = heading.where(depth: 2)
  let sections = query(section.after(chapter.location()).before(here()))
  for next in query(section.after(here())) {
    let start = next.location().position()
    if start.page > page or start.y >= 33mm { break }
    sections.push(next)
  }
  show <points>: none
  set strong(delta: 0)
  set text(size: 9pt, fill: muted)
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.5em), {
    chapter.body
    h(1fr)
    if sections != () { emph(sections.last().body) }
  })
}

#let handout(title, course, author, secret, body) = {
  set document(title: title, author: if author == "" { () } else { author }, date: none)
  let paper = sys.inputs.paper
  let side = (if paper == "a4" { 210mm } else { 8.5in } - text-width) / 2
  set page(
    paper: paper, margin: (x: side, top: 25mm, bottom: 24mm), numbering: "1", header: running-head(),
    footer: context text(size: 9pt, fill: muted, {
      course
      if secret { text(fill: amber)[ · *Instructor’s edition, with solutions*] }
      h(1fr)
      counter(page).display("1 / 1", both: true)
    }),
  )
  // With a fallback, a character that no font has would print as a box instead of being reported.
  let spare = ("DejaVu Sans", "New Computer Modern Math")
  set text(font: ("Libertinus Serif", ..spare), fallback: false, size: 11pt, lang: "en", region: "gb")
  show raw: set text(font: ("DejaVu Sans Mono", ..spare))
  show math.equation: set text(font: spare.rev())
  set par(justify: true, leading: 0.62em, spacing: 1.1em)
  set par(justification-limits: (tracking: (min: -0.01em, max: 0.02em)))
  set smartquote(enabled: false)  // the site has curled them already
  set list(indent: 0.5em, spacing: 0.7em)
  set enum(indent: 0.5em, spacing: 0.7em)
  set table(inset: (x: 0.6em, y: 0.45em), stroke: (_, y) => if y > 0 { (top: 0.3pt + luma(205)) })
  set table.hline(stroke: 0.5pt)
  show table.cell.where(y: 0): strong
  show link: set text(fill: accent)
  show raw.where(block: false): set text(size: 1.04em, hyphenate: false)
  show raw.where(block: false): it => if it.text.len() < 22 { box(it) } else { it }
  show terms.item: it => block(spacing: 0.95em, inset: (left: 1.5em), {
    let meaning = it.description  // pandoc makes it a block, which would start a new line
    h(-1.5em) + strong(it.term) + h(0.4em) + meaning.at("body", default: meaning)
  })
  show heading: set text(fill: accent, hyphenate: false, size: 11pt)
  show heading: set par(justify: false)
  show heading: it => if it.supplement == [Exercise] { it.body } else if it.supplement == [Part] {
    block(below: 1em, overline-text(it.body))
  } else if it.depth == 1 {
    block(
      width: 100%, above: 0pt, below: 1.3em, inset: (bottom: 0.9em), stroke: (bottom: 0.8pt + accent),
      text(size: 2.2em, it.body),
    )
  } else {
    block(above: 2em, below: 0.95em, text(size: if it.depth == 2 { 1.3em } else { 1.07em }, it.body))
  }
  body
}

#let front-matter(name, author, depth) = {
  page(header: none, {
    set par(justify: false)
    v(28%)
    title(text(size: 30pt, fill: accent, hyphenate: false, name))
    line(length: 100%, stroke: 0.8pt + accent)
    text(size: 14pt, author)
  })
  show link: set text(fill: black)
  show outline.entry: it => {
    let level = depth - it.level  // 2 for a part, 1 for a chapter, 0 for a section
    let words = (it.body(), strong(it.body()), overline-text(it.body())).at(level)
    let dots = if level == 0 { box(width: 1fr, repeat(gap: 0.3em)[.]) } else { h(1fr) }
    block(above: (0.55em, 1.1em, 2em).at(level), sticky: level > 0, link(it.element.location(), {
      if level == 0 { h(1.2em) }
      words
      if level < 2 [ #dots #it.page()]
    }))
  }
  outline(depth: depth)
}

#let card(body) = {
  set page(columns: 2, margin: (x: 13mm, top: 13mm, bottom: 17mm), header: none)
  set columns(gutter: 7mm)
  set text(size: 11pt)
  set par(justify: false, leading: 0.55em, spacing: 1em)
  set list(indent: 0pt, spacing: 0.7em)
  set enum(indent: 0pt, spacing: 0.7em)
  show heading: it => if it.depth == 1 { block(below: 0.9em, text(size: 20pt, it.body)) } else {
    block(
      width: 100%, above: 1.5em, below: 0.8em, inset: (bottom: 0.3em), stroke: (bottom: 0.6pt + accent), it.body,
    )
  }
  body
  context assert(here().page() <= 2, message: "the card is longer than two pages; shorten it.")
}
