// Questions or their keys, each on a sheet of A4.
#let (questions, version, origin) = json(bytes(sys.inputs.data))

#set document(date: none) // so that the same seed gives the same file
#set page(paper: "a4", margin: 15mm)
#set text(11pt, font: ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans", "Libertinus Serif"))
#set enum(tight: false, numbering: number => strong(numbering("(a)", number)))
#show raw: set text(10.5pt)
#show regex(". ≥ ."): box // on one line

#let opening(title, question) = {
  pagebreak(weak: true)
  block(width: 100%, stroke: (bottom: 0.75pt), inset: (bottom: 3mm), below: 6mm)[
    #text(16pt, strong(title)) #h(1fr) #if version != "" [Version #version]
  ]
  if origin == none {
    block(below: 6mm)[Name: #box(line(length: 10cm, stroke: 0.75pt))]
  }
  par(question.statement)
  if question.code != "" { pad(left: 7mm, raw(question.code, block: true)) }
}

// A pixel is 0.75 pt. A picture that is wider than the page shrinks.
#let picture(question) = layout(room => align(center, image(
  bytes(question.svg),
  width: calc.min(room.width, question.width * 0.75pt),
  alt: question.alt,
)))

#let sheet(question) = {
  opening(question.title, question)
  // The parts that are answered in the picture come first, and have no lines to write on.
  let in-picture = question.parts.filter(part => part.lines == 0).len()
  let writing-line = block(above: 9mm, line(length: 100%, stroke: (dash: "dotted")))
  for (number, part) in question.parts.enumerate(start: 1) {
    enum(start: number, part.task + writing-line * part.lines)
    if number == in-picture { picture(question) }
  }
}

#let key(question) = {
  opening("Key: " + question.title, question)
  picture(question)
  enum(..question.parts.map(part => [#strong(part.task) \ #part.answer]))
  text(9pt, origin)
}

#for question in questions { if origin == none { sheet(question) } else { key(question) } }
