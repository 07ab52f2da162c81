## The blow that is chosen beside hidden dice

blow-intended = If you hit: { $facts }
blow-spared = no damage
blow-unarmed = weapon to be picked
choice-usual-blow = Ordinary blow
choice-strike = Aim at { $who }
