// A picture, alone on a page.
#let (svg, width, height) = json(bytes(sys.inputs.data))

#set document(date: none) // so that the same picture gives the same file
#set page(width: width * 1pt, height: height * 1pt, margin: 0pt, fill: none)
// For a machine with none of the picture's own fonts. The last comes with Typst.
#set text(font: ("DejaVu Sans", "Libertinus Serif"))

#image(bytes(svg), width: 100%, height: 100%)
