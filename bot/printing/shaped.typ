#import "wrap.typ": cleaned, may-overflow, prose, words

#let styles = (
  bold: strong,
  italic: emph,
  underline: underline,
  spoiler: highlight.with(fill: luma(205)), // paper cannot hide it
)

#let run((string, names)) = {
  let body = cleaned(string)
  if may-overflow(body) { // unlike `wrap`, this stays within its paragraph
    let pieces = body.matches(words).map(word => if word.text.len() > 24 { word.text.clusters() } else { word.text })
    body = pieces.flatten().map(each => [#each]).join(box())
  }
  for name in names { body = if name == "link" { link(string, body) } else { styles.at(name)(body) } }
  body
}

// What someone wrote, with its paragraphs, lists and marks, after a lead. None of it is read as markup.
// It is all paragraphs: a grid or a block for each line would take twice the memory.
#let shaped(rows, lead: none) = if type(rows) == str and lead == none { prose(rows) } else {
  set par(spacing: 0.62em)
  let rows = if type(rows) == str { ((((rows, ()),), "", 0),) } else { rows }
  let margin = if lead == none { 0em } else { 1.3em }
  for (index, (runs, bullet, depth)) in rows.enumerate() {
    let start = if index == 0 and lead != none { lead + h(0.6em) } else { h(margin + depth * 1.3em) }
    let sign = if bullet != "" { box(width: 1.5em, if bullet == "-" [•] else [#bullet]) }
    let indent = margin + if bullet == "" { 0em } else { depth * 1.3em + 1.5em }
    if runs == () { v(0.5em) } else { par(hanging-indent: indent, start + sign + runs.map(run).join()) }
  }
}
