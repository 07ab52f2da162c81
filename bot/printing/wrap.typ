// A user's text, never read as markup. A stretch too wide for its line may break between any two characters.
#let wrap(string) = layout(room => {
  let plain = string.replace(regex("\r\n?"), "\n").replace(regex("[\p{Cc}&&[^\n]]"), " ")
  // A stretch ends where a line is sure to be breakable, which a space next to punctuation is not.
  plain.replace(regex("(?s).+?(?:\w[,.]? \b|\n|$)"), ((text: stretch, ..)) => {
    if measure(stretch).width <= room.width { return stretch }
    stretch.replace(regex("[^ \n]+"), ((text: word, ..)) => {
      let fits = measure(word).width <= room.width / 2
      (if fits { word } else { word.clusters().join(sym.zws) }) + sym.zws
    })
  })
})
