#import "wrap.typ": cleaned, prose

#let long-word = regex("\S{24,}")
#let styles = (
  bold: strong,
  italic: emph,
  underline: underline,
  spoiler: highlight.with(fill: luma(205)), // paper cannot hide it
)

#let run((string, names)) = {
  let body = {
    show long-word: it => it.text.clusters().map(each => [#each]).join(box())
    cleaned(string)
  }
  for name in names { body = if name == "link" { link(string, body) } else { styles.at(name)(body) } }
  body
}

// What someone wrote, with its paragraphs, lists and marks. None of it is read as markup.
#let shaped(rows) = if type(rows) == str { prose(rows) } else {
  for (runs, bullet, depth) in rows {
    let body = runs.map(run).join()
    if runs == () { v(0.5em) } else if bullet == "" { block(spacing: 0.62em, body) } else {
      let sign = if bullet == "-" [•] else [#bullet]
      block(spacing: 0.62em, grid(columns: ((depth + 1) * 1.3em, 1fr), column-gutter: 0.4em, align(right, sign), body))
    }
  }
}
