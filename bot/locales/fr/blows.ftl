## The blow that is chosen beside hidden dice

blow-intended = Si vous touchez : { $facts }
blow-spared = sans dégâts
blow-unarmed = arme à choisir
choice-usual-blow = Coup ordinaire
choice-strike = Prendre { $who } pour cible
