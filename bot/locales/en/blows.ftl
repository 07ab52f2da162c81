## The blow that is chosen beside hidden dice

blow-intended = If you hit: { $facts }
blow-spared = no damage
blow-unarmed = weapon to be picked
blow-target-gone = another target to be picked
blow-no-target = There is nobody left to hit.
choice-usual-blow = Ordinary blow
choice-strike = Aim at { $who }

## What the rules then leave to the table

allows-total-success = Enough to gain a further advantage.
allows-total-failure = The Orator may add a complication.
after-effects = Orator: { $who } may be left with lasting after-effects.
