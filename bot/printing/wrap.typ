#let cleaned(string) = string.replace(regex("\r\n?"), "\n").replace(regex("[\p{Cc}&&[^\n]]"), " ")
// Where a line is sure to be breakable, which a space next to punctuation is not.
#let sure-break = "\w[,.]? \b"
#let sure-breaks = regex(sure-break)
#let stretches = regex("(?s).+?(?:" + sure-break + "|\n|$)")
#let words = regex("[^ \n]+ *|[ \n]+")

// A user's text, never read as markup. A stretch too wide for its line may break between any two characters.
#let wrap(string, style: it => it, after: none) = layout(room => style({
  let may-break = box() // unlike a zero-width space, it adds nothing to text copied from the PDF
  for (text: stretch, ..) in cleaned(string).matches(stretches) {
    if measure(stretch).width <= room.width { [#stretch] } else {
      for (text: word, ..) in stretch.matches(words) {
        let pieces = if measure(word).width <= room.width / 2 { (word,) } else { word.clusters() }
        for piece in pieces { [#piece] + may-break }
      }
    }
  }
}) + after)

// The same for a wide column, where ordinary sentences need no measuring.
#let long-stretch = regex("[^\n]{28}")
#let may-overflow(plain) = plain.replace(sure-breaks, "\n").contains(long-stretch)
#let prose(string) = {
  let plain = cleaned(string)
  if may-overflow(plain) { wrap(plain) } else { plain }
}
