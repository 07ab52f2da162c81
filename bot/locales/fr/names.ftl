## Which one?

which-name = « { $typed } » : qui voulez-vous dire ?
which-near = « { $typed } » est introuvable. Vouliez-vous dire…
which-option = { $name }
which-done = Votre choix : { $option }.
