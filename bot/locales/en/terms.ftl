## The game's own words, and the pieces that other messages are made of

plain = { $text }
facts = { $facts }
about = { $who } · { $facts }
labelled = **{ $label }**: { $text }
note = “{ $text }”
number = no. { $number }
channel = <#{ $id }>
and-more = and { $count } more
percent = { $whole }.{ $tenth }%
seconds = { $seconds } s
someone = someone
magister = Magister
npc = NPC
default-loge = Main Loge
whole-loge = the whole Loge
seance = { $seance ->
        [0] Before the first séance
       *[other] Séance { $seance }
    }
secret = secret
cancelled = Cancelled
rest-cancelled = The rest is cancelled
closed = Closed
pool = { $dice }D{ $rerolls ->
        [0] { "" }
       *[other] { " " }{ $rerolls }R
    }
speciality = { $name } { $level }R
speciality-of = { $name } { $level }R · { $aptitude }
atout = { $name } ({ $speciality }) { $level }R
at-difficulty = { $subject }/{ $difficulty }
verdict-total-success = Total success
verdict-success = Success
verdict-failure = Failure
verdict-total-failure = Total failure
difficulty-0 = Easy (no roll)
difficulty-1 = 1 · Fairly easy
difficulty-2 = 2 · Average
difficulty-3 = 3 · Hard
difficulty-4 = 4 · Very hard
difficulty-5 = Impossible (no roll)
dice-level-0 = 0D · Impaired
dice-level-1 = 1D · Poor
dice-level-2 = 2D · Mediocre
dice-level-3 = 3D · Average
dice-level-4 = 4D · Good
dice-level-5 = 5D · Excellent
dice-level-6 = 6D · Genius
npclevel-faible = Weak (2D)
npclevel-moyen = Average (3D)
npclevel-fort = Strong (4D)
npclevel-trop-puissant = Far too powerful
fire-torche = Torch (1D)
fire-feu-de-camp = Campfire (2D)
fire-molotov = Molotov cocktail (3D)
fire-incendie = Blaze (4D)
vehicle-velo = Bicycle (1D)
vehicle-moto = Motorbike (2D)
vehicle-voiture = Car (3D)
vehicle-bus = Bus (4D)
vehicle-camion = Lorry (4D)

## Gauges. A state is a noun, which assumes no gender.

gauges = Obscur { $obscur }/{ $most } · Sang { $sang }/6
gauge-change = { $gauge } { $before } → { $after }
gauge-obscur = Obscur
gauge-obscur_max = Maximum Obscur
gauge-sang = Sang
gauge-sacrificed = Sacrificed Sang
gauge-evolution = Évolution
evolution = Évolution { $points }
sacrificed = { $points } sacrificed
state-conscious = Conscious
state-unconscious = Unconscious
state-agony = In agony
state-dead = Dead
health-6 = Full health
health-5 = Tired
health-4 = Bruised
health-3 = Serious
health-2 = Grave
health-1 = Critical
wound-penalty = Wounds: difficulty +{ $penalty }
wound-penalty-held = Wounds: difficulty +{ $penalty }, held at 4
now-conscious = { $who } comes round.
now-unconscious = { $who } falls unconscious.
now-agony = { $who } is in agony.
now-stable = { $who } survives, unconscious, and needs first aid.
now-dead = { $who } dies.

## Fields of a sheet

field-name = Name
field-family = Family
field-keywords = Keywords
field-situation = Situation
field-occupation = Occupation
field-objective = Objectif
field-imago = Imago
field-ancora = Ancora
field-specialities = Spécialités
field-atouts = Atouts

## Kinds of card

card-ask = Requested roll
card-aid = First aid
card-agony = Agony
card-damage = Damage to apply
card-hazard = Hazard
card-award = End of scenario
card-fight = Confrontation
card-outcome = Damage to roll

## The dice's emojis, as a screen reader says them: up to 32 ASCII letters, digits and _, unlike any other language's.

die-success = success_{ $number }
die-failure = failed_{ $number }
die-bonus-success = bonus_success_{ $number }
die-bonus-failure = bonus_failed_{ $number }
die-rerolled = rerolled_die_{ $number }
die-bought = obscur_success
