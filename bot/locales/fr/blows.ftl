## The blow that is chosen beside hidden dice

blow-intended = Si vous touchez : { $facts }
blow-spared = sans dégâts
blow-unarmed = arme à choisir
blow-target-gone = autre cible à choisir
blow-no-target = Il n’y a plus personne à frapper.
choice-usual-blow = Coup ordinaire
choice-strike = Prendre { $who } pour cible

## What the rules then leave to the table

allows-total-success = De quoi en tirer un avantage de plus.
allows-total-failure = L’Orator peut ajouter une complication.
after-effects = Orator : { $who } peut en garder des séquelles.
