## The game's own words, and the pieces that other messages are made of

plain = { $text }
facts = { $facts }
about = { $who } · { $facts }
labelled = **{ $label }** : { $text }
note = « { $text } »
number = n° { $number }
channel = <#{ $id }>
and-more = et { $count } de plus
percent = { $whole },{ $tenth } %
seconds = { $seconds } s
someone = quelqu’un
magister = Magister
npc = PNJ
default-loge = Loge principale
whole-loge = toute la Loge
seance = { $seance ->
        [0] Avant la première séance
       *[other] Séance { $seance }
    }
secret = secret
cancelled = Annulé
rest-cancelled = Le reste est annulé
closed = Clos
pool = { $dice }D{ $rerolls ->
        [0] { "" }
       *[other] { " " }{ $rerolls }R
    }
speciality = { $name } { $level }R
speciality-of = { $name } { $level }R · { $aptitude }
atout = { $name } ({ $speciality }) { $level }R
at-difficulty = { $subject }/{ $difficulty }
verdict-total-success = Réussite totale
verdict-success = Réussite
verdict-failure = Échec
verdict-total-failure = Échec total
difficulty-0 = Facile (sans jet)
difficulty-1 = 1 · Relativement facile
difficulty-2 = 2 · Moyenne
difficulty-3 = 3 · Difficile
difficulty-4 = 4 · Très difficile
difficulty-5 = Impossible (sans jet)
dice-level-0 = 0D · Handicap
dice-level-1 = 1D · Mauvais
dice-level-2 = 2D · Médiocre
dice-level-3 = 3D · Moyen
dice-level-4 = 4D · Bon
dice-level-5 = 5D · Excellent
dice-level-6 = 6D · Génie
npclevel-faible = Faible (2D)
npclevel-moyen = Moyen (3D)
npclevel-fort = Fort (4D)
npclevel-trop-puissant = Beaucoup trop puissant
fire-torche = Torche (1D)
fire-feu-de-camp = Feu de camp (2D)
fire-molotov = Cocktail Molotov (3D)
fire-incendie = Incendie (4D)
vehicle-velo = Vélo (1D)
vehicle-moto = Moto (2D)
vehicle-voiture = Voiture (3D)
vehicle-bus = Bus (4D)
vehicle-camion = Camion (4D)

## Gauges. A state is a noun, which assumes no gender.

gauges = Obscur { $obscur }/{ $most } · Sang { $sang }/6
gauge-change = { $gauge } { $before } → { $after }
gauge-obscur = Obscur
gauge-obscur_max = Obscur maximum
gauge-sang = Sang
gauge-sacrificed = Sang sacrifié
gauge-evolution = Évolution
evolution = Évolution { $points }
sacrificed = { $points } { $points ->
        [one] point sacrifié
       *[other] points sacrifiés
    }
state-conscious = En état d’agir
state-unconscious = Sans connaissance
state-agony = À l’agonie
state-dead = Décès
health-6 = Pleine forme
health-5 = État fatigué
health-4 = État contusionné
health-3 = État sérieux
health-2 = État grave
health-1 = État très grave
wound-penalty = Blessures : difficulté +{ $penalty }
wound-penalty-held = Blessures : difficulté +{ $penalty }, plafonnée à 4
now-conscious = { $who } reprend connaissance.
now-unconscious = { $who } perd connaissance.
now-agony = { $who } agonise.
now-stable = { $who } survit, sans connaissance, et attend des soins.
now-dead = { $who } succombe.

## Fields of a sheet

field-name = Nom
field-family = Famille
field-keywords = Mots-clefs
field-situation = Situation
field-occupation = Occupation
field-objective = Objectif
field-imago = Imago
field-ancora = Ancora
field-specialities = Spécialités
field-atouts = Atouts

## Kinds of card

card-ask = Jet demandé
card-aid = Premiers soins
card-agony = Agonie
card-damage = Dégâts à appliquer
card-hazard = Danger
card-award = Fin de scénario
card-fight = Confrontation
card-outcome = Dégâts à lancer

## The dice's emojis, as a screen reader says them: up to 32 ASCII letters, digits and _, unlike any other language's.

die-success = reussite_{ $number }
die-failure = echec_sur_{ $number }
die-bonus-success = bonus_reussite_{ $number }
die-bonus-failure = bonus_echec_sur_{ $number }
die-rerolled = relance_du_{ $number }
die-bought = reussite_obscur
