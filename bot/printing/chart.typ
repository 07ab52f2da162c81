// One point here is one pixel on a phone. The card has its own background, so Discord's theme makes no difference.
#import "wrap.typ": wrap

#let (title, bars) = json(bytes(sys.inputs.data))

#let paper = rgb("#1f1c23")
#let ink = rgb("#f4efe6")
#let muted = rgb("#a79fb3")
#let accent = rgb("#f0b45a")
#let width = 306pt

#set page(width: width + 24pt, height: auto, margin: 12pt, fill: paper)
#set text(font: "DejaVu Sans Mono", size: 11.5pt, fill: ink, overhang: false)

#let reach(bar) = calc.max(0, bar.value, if bar.expected == none { 0 } else { bar.expected })
#let largest = calc.max(0, ..bars.map(reach))
#let share(value) = if value > 0 { value / largest } else { 0 }

// A highlighted bar is solid among hollow ones, with its texts in bold: colour only repeats it.
#let body(bar, ..size) = if bar.value > 0 {
  if bar.highlight {
    rect(fill: accent, stroke: 1pt + accent, ..size)
  } else {
    rect(fill: muted.transparentize(72%), stroke: 1pt + muted, ..size)
  }
}
#let worded(bar, string) = if bar.highlight { text(accent, strong(string)) } else { string }
#let marker(..ends) = for stroke in (4pt + paper, 2pt + ink) { place(top + left, line(stroke: stroke, ..ends)) }

#let upright() = {
  let height = 130pt
  grid(
    columns: (1fr,) * bars.len(),
    align: center + bottom,
    ..bars.map(bar => block(width: 100%, height: height + 18pt, {
      place(bottom + center, body(bar, width: 62%, height: height * share(bar.value)))
      place(bottom + center, dy: -height * share(reach(bar)) - 6pt, worded(bar, bar.caption))
      if bar.expected != none and bar.expected > 0 {
        marker(start: (8%, 100% - height * share(bar.expected)), length: 84%)
      }
    })),
    grid.hline(stroke: 1pt + muted),
    ..bars.map(bar => pad(top: 7pt, worded(bar, bar.label))),
  )
}

#let lying(label-width, caption-width) = {
  let (label-width, caption-width) = (label-width, caption-width).map(each => calc.min(each + 1pt, width / 3))
  let length = width - label-width - caption-width - 12pt
  let height = if bars.len() > 16 { 13pt } else { 18pt }
  grid(
    columns: (label-width + 6pt, 1fr),
    align: (right + horizon, left + horizon),
    grid.vline(x: 1, stroke: 1pt + muted),
    ..bars.map(bar => (
      pad(right: 6pt, y: 2pt, worded(bar, wrap(bar.label))),
      grid(
        columns: (length * share(reach(bar)), caption-width),
        column-gutter: 6pt,
        block(width: 100%, height: height, {
          place(horizon, body(bar, width: length * share(bar.value), height: height - 4.5pt))
          if bar.expected != none and bar.expected > 0 {
            marker(start: (length * share(bar.expected), 0.5pt), angle: 90deg, length: height - 1pt)
          }
        }),
        pad(y: 2pt, worded(bar, wrap(bar.caption))),
      ),
    )).flatten(),
  )
}

#block(below: 12pt, text(font: "Libertinus Serif", size: 17pt, weight: "bold", wrap(title)))
#context if bars != () {
  let widest(key) = calc.max(..bars.map(bar => measure(bar.at(key)).width))
  let (labels, captions) = (widest("label"), widest("caption"))
  if calc.max(labels, captions) + 6pt <= width / bars.len() { upright() } else { lying(labels, captions) }
}
