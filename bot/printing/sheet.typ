#import "wrap.typ": wrap

#let data = json(bytes(sys.inputs.data))
#let labels = data.labels

#let accent = rgb("#7a1420")
#let grey = luma(85)
#let hairline = 0.35pt + luma(175)
#let most-boxes = 60 // a longer Obscur gauge is kept as a figure

#set document(title: data.name + " · " + labels.title)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: labels.language, ligatures: false, hyphenate: false, overhang: false)
#set par(leading: 0.55em, spacing: 0pt)
#set block(spacing: 0pt)
#set page(
  paper: "a4",
  margin: (x: 15mm, top: 14mm, bottom: 18mm),
  header: context if here().page() > 1 { text(8pt, grey, data.name) },
  footer: context {
    set text(8pt, grey)
    labels.credit
    h(1fr)
    if counter(page).final().first() > 1 { counter(page).display("1/1", both: true) }
  },
)

#let note(body) = text(8.5pt, grey, style: "italic", body)
#let caption(body) = text(grey, smallcaps(body))
#let diamond(size, ..style) = polygon(
  (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2), ..style,
)

#let pips(held, most, shape) = box(baseline: 0.3pt, stack(
  dir: ltr,
  spacing: 2pt,
  ..range(most).map(index => shape(stroke: 0.55pt + luma(50), fill: if index < held { luma(50) })),
))
#let dice(held) = pips(held, data.most.dice, circle.with(radius: 3.4pt))
#let rerolls(held) = pips(held, data.most.level, diamond.with(6.4pt))

// Boxes are left empty for the pencil: only what is already gone is marked.
#let tick(crossed: false, sacrificed: false, size: 9pt) = box(
  width: size, height: size, baseline: size / 2 - 3.3pt, stroke: 0.6pt + luma(50),
  if sacrificed {
    place(center + horizon, diamond(size - 2pt, fill: accent))
  } else if crossed {
    for (from, to) in ((15%, 85%), (85%, 15%)) {
      place(top + left, line(start: (15%, from), end: (85%, to), stroke: 0.7pt))
    }
  },
)

#show heading: it => text(12.5pt, accent, weight: "regular", tracking: 0.8pt, smallcaps(it.body))
#let section(title, value: none, aside: none) = block(
  width: 100%, above: 15pt, inset: (bottom: 4pt), stroke: (bottom: 0.7pt + accent), sticky: true,
  grid(columns: (1fr, auto), align: bottom, [#box(heading(title)) #value], aside),
)
#let gauge(values) = text(12pt)[#strong[#values.held]/#values.most]
#let ruled = grid.with(inset: (y: 5.5pt), stroke: (bottom: hairline))
#let texts(pairs, room: 0pt) = ruled(
  columns: (26mm, 1fr),
  ..pairs.map(((label, value)) => (pad(bottom: room, caption(label)), wrap(value))).flatten(),
)

// Viewers copy the two columns in any order. So a figure stands by its name, and a Spécialité names its Aptitude.
#let aptitudes = {
  section(labels.aptitudes, aside: note(labels.aptitudes-hint))
  for aptitude in data.aptitudes {
    block(width: 100%, inset: (y: 5.5pt), breakable: aptitude.specialities.len() > 6, {
      block(sticky: aptitude.specialities != (), [#text(11.5pt)[#strong(aptitude.name) #aptitude.dice;D]#h(1fr)#dice(aptitude.dice)])
      for (name, level) in aptitude.specialities {
        block(above: 5pt, breakable: false, inset: (left: 10pt), grid(
          columns: (1fr, auto), column-gutter: 6pt, wrap(name, style: emph, after: [~#level;R~#text(8pt, grey)[(#aptitude.name)]]), rerolls(level),
        ))
      }
      if aptitude.specialities == () { v(11.9pt) }
    })
    line(length: 100%, stroke: hairline)
  }
}

#let obscur = {
  let (held, most) = data.obscur
  section(labels.obscur, value: gauge(data.obscur))
  block(inset: (y: 7pt), if most <= most-boxes {
    grid(columns: 12, gutter: 4pt, ..range(most).map(index => tick(crossed: index >= held, size: 15pt)))
  } else { rect(width: 22mm, height: 15pt, stroke: 0.6pt + luma(50)) })
  note(labels.obscur-hint)
}

#let sang = {
  let (held, most, sacrificed) = data.sang
  section(labels.sang, value: gauge(data.sang))
  ruled(
    columns: (15pt, 13pt, 1fr, 25mm, 16mm),
    inset: (y: 4.5pt),
    align: (x, _) => horizon + if x < 3 { left } else { center },
    none, none, none, note(labels.rest), note(labels.penalty),
    ..data.tiers.map(tier => {
      let cells = ([#tier.sang], tier.name, tier.rest, tier.penalty)
      let cells = if tier.sang == held { cells.map(strong) } else { cells }
      if tier.sang == 0 { return (none, cells.at(0), grid.cell(colspan: 3, cells.at(1))) }
      (tick(crossed: tier.sang > held, sacrificed: tier.sang > most - sacrificed), ..cells)
    }).flatten(),
  )
  v(6pt)
  note[#tick(crossed: true, size: 7pt) #labels.lost #h(10pt) #tick(sacrificed: true, size: 7pt) #labels.sacrificed]
  if labels.sacrificed-points != "" { block(above: 6pt, note(labels.sacrificed-points)) }
}

#let condition = {
  section(labels.state)
  v(7pt)
  grid(
    columns: (1fr, 1fr),
    row-gutter: 6pt,
    ..data.states.map(((name, current)) => [#tick(crossed: current)#h(6pt)#if current { strong(name) } else { name }]),
  )
}

#let evolution = {
  section(labels.evolution, value: labels.evolution-points)
  ruled(columns: 1fr, hide[0])
}

#let atouts = {
  section(labels.atouts, aside: note(labels.atouts-hint))
  let row(..cells) = block(breakable: false, ruled(
    columns: (15pt, 1fr, 15mm), ..cells,
  ))
  for atout in data.atouts {
    row(
      move(dy: -1pt, tick()),
      wrap(atout.name, style: strong, after: [ #emph(atout.speciality) #if atout.dormant { note(labels.dormant) } #atout.level;R]),
      align(right, rerolls(atout.level)),
    )
  }
  if data.atouts.len() < 3 {
    row(move(dy: -1pt, tick()), hide[0R], align(right, rerolls(0)))
  }
  if labels.atout-points != "" { block(above: 6pt, note(labels.atout-points)) }
}

#grid(
  columns: (1fr, auto),
  column-gutter: 10mm,
  align: bottom,
  inset: (bottom: 9pt),
  text(if data.name.clusters().len() > 24 { 18pt } else { 28pt }, wrap(data.name)),
  align(right, stack(spacing: 9pt, text(22pt, accent, tracking: 1.5pt)[ORDO], text(9pt, caption(labels.title)))),
)
#grid(columns: (1fr, auto, 1fr), column-gutter: 5pt, align: horizon, ..{
  let rule = line(length: 100%, stroke: 1.1pt + accent)
  (rule, diamond(7pt, fill: accent), rule)
})

#v(-6pt)
#section(labels.identity)
#texts(data.identity)

#block(above: 15pt, grid(
  columns: (1fr, 1fr),
  column-gutter: 9mm,
  aptitudes,
  for part in (obscur, sang, condition, evolution) { block(above: 15pt, breakable: false, part) },
))

#atouts

#section(labels.secrets, aside: note(labels.secrets-hint))
#texts(data.secrets, room: 3pt)
