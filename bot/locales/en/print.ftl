## The printed sheet

# The language code that the PDF declares.
print-language = en
print-title = Magister sheet
print-credit = ORDO is a role-playing game by Anthony “Yno” Combrexelle. This sheet is unofficial.

print-identity = Identity
print-family = Family
print-keywords = Keywords
print-situation = Situation
print-occupation = Occupation
print-weapon = Weapon
print-portrait = Portrait

print-aptitudes = Aptitudes
print-aptitudes-hint = and Spécialités (D: dice, R: rerolls)

print-atouts = Atouts
print-atouts-hint = One { $dice }D roll per séance: tick an Atout once called on.
print-dormant = dormant
print-atout-points =
    { $points ->
        [one] { $points } Atout point to reassign
       *[other] { $points } Atout points to reassign
    }

print-obscur = Obscur
print-obscur-hint = Mark the points you spend. A night’s sleep gives back 1; sacrificing 1 Sang gives back { $gain }.

print-sang = Sang
print-rest = Rest for 1 point
print-penalty = Difficulty
print-lost = lost
print-sacrificed = sacrificed (no Regain)
print-sacrificed-points = Sacrificed Sang: { $points }
print-hours = { $hours } h
print-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
print-tier-6 = Full health
print-tier-5 = Tired
print-tier-4 = Bruised
print-tier-3 = Serious
print-tier-2 = Severe
print-tier-1 = Critical
print-tier-0 = Agony: { $endurer }/{ $difficulty } to survive

print-state = State
print-state-conscious = Conscious
print-state-unconscious = Unconscious
print-state-agony = In agony
print-state-dead = Dead

print-evolution = Évolution
print-evolution-points =
    { $points ->
        [one] { $points } point saved
       *[other] { $points } points saved
    }

print-secrets = Secrets
print-secrets-hint = Show these to the Orator only.
print-objective = Objectif
print-imago = Imago
print-ancora = Ancora
print-notes = Notes

## The printed chronicle

print-chronicle = Chronicle
print-bond = What binds them
print-magisters = The Magisters
print-contents = Contents
print-book-credit = ORDO is a role-playing game by Anthony “Yno” Combrexelle.
print-no-picture = Picture not printed
