#import "shaped.typ": run, shaped
#import "wrap.typ": prose, wrap

#let (labels, book) = json(bytes(sys.inputs.data))

#let accent = rgb("#7a1420")
#let grey = luma(85)
#let diamond(size) = box(polygon((size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2), fill: accent))
#let ornament(width) = block(width: width, grid(columns: (1fr, auto, 1fr), column-gutter: 5pt, align: horizon, ..{
  let rule = line(length: 100%, stroke: 0.6pt + accent)
  (rule, diamond(6pt), rule)
}))
#let aside(string) = text(8.5pt, grey, style: "italic", prose(string))
// As large as the page allows, but never coarser than 150 dots to the inch.
#let picture(file, height) = layout(room => {
  let source = bytes(sys.inputs.at(file))
  let size = measure(image(source))
  image(source, width: size.width * calc.min(0.48, room.width / size.width, height / size.height))
})

#set document(title: book.title + " · " + labels.chronicle)
#set text(
  // The others are the host's, if it has them. Naming them keeps typst from taking any font that has the letter.
  font: ("Libertinus Serif", "Noto Color Emoji", "Noto Naskh Arabic", "WenQuanYi Micro Hei"),
  size: 10.5pt, lang: labels.language, ligatures: false, hyphenate: false, overhang: false,
)
#set par(leading: 0.62em, spacing: 0.95em)
#set page(paper: "a5", margin: (inside: 19mm, outside: 16mm, top: 19mm, bottom: 20mm))
// Dice, in a font that comes with typst. Successes take the colour.
#show regex("[⚀-⚅↻]"): set text(font: "DejaVu Sans Mono")
#show regex("[⚀-⚂]"): set text(1.7em, grey)
#show regex("[⚃-⚅]"): set text(1.7em, accent)
#show heading: it => align(center, text(19pt, accent, weight: "regular", tracking: 0.8pt, smallcaps(it.body)))

#let opening(title, date: "") = block(width: 100%, sticky: true, breakable: false, above: 34pt, below: 16pt, {
  set align(center)
  set block(spacing: 8pt)
  heading(title)
  if date != "" { block(aside(date)) }
  ornament(30%)
})

#page(align(center, {
  v(2fr)
  text(13pt, accent, tracking: 6pt)[ORDO]
  v(12mm)
  block(text(if book.title.clusters().len() > 30 { 19pt } else { 28pt }, wrap(book.title)))
  v(3mm)
  ornament(50%)
  v(3mm)
  block(text(14pt, tracking: 1pt, smallcaps(labels.chronicle)))
  block(text(grey, style: "italic", book.dates))
  v(1.5fr)
  if book.bond != "" {
    block(text(9pt, accent, tracking: 0.8pt, smallcaps(labels.bond)))
    block(width: 90%, emph(prose(book.bond)))
  }
  v(1.5fr)
  text(7.5pt, grey, labels.book-credit)
}))

#set page(footer: context align(center, text(8.5pt, grey, counter(page).display())))

#if book.chapters.len() > 3 {
  align(center, text(19pt, accent, tracking: 0.8pt, smallcaps(labels.contents)))
  set outline.entry(fill: repeat(gap: 4pt, text(grey)[.]))
  columns(if book.chapters.len() > 28 { 2 } else { 1 }, outline(title: none))
  pagebreak()
}

#if book.magisters != () { opening(labels.magisters) }
#for magister in book.magisters {
  block(above: 20pt, below: 9pt, sticky: true, {
    block(below: 6pt, text(14pt, wrap(magister.name)))
    if magister.aside != "" { aside(magister.aside) }
  })
  let facts = grid(
    columns: (24mm, 1fr),
    row-gutter: 6pt,
    ..magister.facts.map(((label, value)) => (text(grey, smallcaps(label)), wrap(value))).flatten(),
  )
  if magister.portrait in sys.inputs {
    grid(columns: (1fr, 26mm), column-gutter: 4mm, facts, align(right, picture(magister.portrait, 34mm)))
  } else { facts }
}

#let passage(kind: "", text: "", aside: "", title: "", pictures: (), small: aside) = if kind == "written" {
  block(width: 100%, spacing: 14pt, {
    if title != "" { block(below: 7pt, sticky: true, std.text(11.5pt, accent, prose(title))) }
    if text != "" { block(width: 100%, below: 6pt, sticky: aside != "" or pictures != (), shaped(text)) }
    for (index, file) in pictures.enumerate(start: 1) {
      let shown = if file in sys.inputs { picture(file, 110mm) } else { small("[" + labels.no-picture + "]") }
      block(width: 100%, spacing: 7pt, breakable: false, sticky: index == pictures.len(), align(center, shown))
    }
    if aside != "" { align(right, block(above: 6pt, small(aside))) }
  })
} else if kind == "spoken" {
  shaped(text, lead: std.text(accent, smallcaps(run((title, ())))))
  v(3pt)
} else {
  let grave = kind == "grave"
  block(spacing: if grave { 12pt } else { 8pt }, grid(
    columns: (13pt, 1fr),
    pad(top: if grave { 0.5pt } else { 1.7pt }, left: if grave { 0pt } else { 1.2pt }, align(top, block(diamond(if grave { 6pt } else { 3.6pt })))),
    {
      set std.text(accent, weight: "bold") if grave
      set std.text(9.5pt) if not grave
      prose(text)
      if aside != "" { block(above: 5pt, small(aside)) }
    },
  ))
}

#for (index, chapter) in book.chapters.enumerate() {
  // A short chapter follows the one before, so that a quiet séance does not cost a page.
  if index == 0 or chapter.passages.len() > 8 { pagebreak(weak: true) }
  opening(chapter.title, date: chapter.date)
  if chapter.summary != "" { block(inset: (x: 7mm), below: 16pt, emph(shaped(chapter.summary))) }
  for each in chapter.passages { passage(..each) }
}

#if book.omissions != "" { block(width: 100%, above: 24pt, align(center, aside(book.omissions))) }
