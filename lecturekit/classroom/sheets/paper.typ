// Questions or their keys, each on a sheet of A4.
#let (questions, head, origin, language) = json(bytes(sys.inputs.data))
#let is-key = origin != none

#set document(date: none) // so that the same seed gives the same file
#set page(paper: "a4", margin: 15mm)
#let latin = ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans", "Libertinus Serif")
// Left to itself, Typst may take a Chinese font for Japanese, whose letters have other forms.
#let japanese = ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic")
#set text(11pt, lang: language, font: latin + japanese)
#set enum(tight: false, numbering: number => strong(numbering("(a)", number)))
#show raw: set text(10.5pt, font: ("DejaVu Sans Mono", ..japanese))
#show regex(". ≥ ."): box // on one line

#let gap(width) = box(width: width, line(length: 100%, stroke: 0.5pt))

// The teacher's text shrinks to fit on one line, so it never pushes a question off its page.
#let one-line(words) = layout(room => {
  let width = measure(words).width + 1pt
  scale(calc.min(1, room.width / width) * 100%, reflow: true, box(width: width, words))
})

// Every page asks for the name, so that a loose page finds its student.
#let page-head(is-first) = {
  let place = context head.page
    .replace("{page}", counter(page).display())
    .replace("{pages}", str(counter(page).final().first()))
  // It reaches up into the margin, so that it takes no room from the question.
  let mark = if head.logo != none { box(height: 3mm, baseline: 0pt, align(bottom, box(height: 8mm, image(bytes(head.logo), height: 8mm)))) + h(3mm) }
  let names = (strong(head.names.first()), ..head.names.slice(1)).join(" · ")
  grid(columns: (1fr, auto, auto), gutter: 5mm, one-line(mark + names), head.version, place)
  if is-first {
    if head.title != "" { one-line(text(16pt, strong(head.title))) }
    let date = one-line[#head.date-label #if head.date == "" { gap(5cm) } else { head.date }]
    block(above: 6mm, grid(columns: (1fr, auto), gutter: 5mm, date, head.total))
  }
  if not is-key { block(above: 7mm)[#head.name-label #gap(1fr) #h(3mm) #head.number-label #gap(4cm)] }
}

#let opening(question, is-first) = {
  pagebreak(weak: true)
  page-head(is-first)
  block(width: 100%, stroke: (bottom: 0.75pt), inset: (bottom: 2mm), above: 7mm)[
    #text(14pt, strong(question.heading)) #h(1fr) #strong(question.points)
  ]
  par(question.statement)
  if question.code != "" { pad(left: 7mm, raw(question.code, block: true)) }
}

// A pixel is 0.75 pt. A picture that is wider than the page shrinks.
#let picture(drawn) = if drawn != none {
  layout(room => align(center, image(
    bytes(drawn.svg),
    width: calc.min(room.width, drawn.width * 0.75pt),
    alt: drawn.alt,
  )))
}

#let task(part, style) = grid(columns: (1fr, auto), gutter: 5mm, style(part.task), part.points)

#let sheet(question) = {
  // The parts that are answered in the picture come first, and have no lines to write on.
  let in-picture = question.parts.filter(part => part.lines == 0).len()
  let writing-line = block(above: 8mm, line(length: 100%, stroke: (dash: "dotted")))
  for (index, part) in question.parts.enumerate() {
    if index == in-picture { picture(question.picture) }
    enum(start: index + 1, task(part, text) + writing-line * part.lines)
  }
}

#let key(question) = {
  picture(question.picture)
  enum(..question.parts.map(part => task(part, strong) + block(above: 2.5mm, part.answer)))
  // A line break or added space would spoil the command when it is copied.
  block(above: 8mm, one-line(text(9pt, cjk-latin-spacing: none, origin)))
}

#for (index, question) in questions.enumerate() {
  opening(question, index == 0)
  if is-key { key(question) } else { sheet(question) }
}
