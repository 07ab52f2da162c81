## The printed sheet

# The language code that the PDF declares.
print-language = fr
print-title = Feuille de Magister
print-credit = ORDO est un jeu de rôle d’Anthony « Yno » Combrexelle. Cette feuille n’est pas officielle.

print-identity = Identité
print-family = Famille
print-keywords = Mots-clefs
print-situation = Situation
print-occupation = Occupation
print-weapon = Arme
print-portrait = Portrait

print-aptitudes = Aptitudes
print-aptitudes-hint = et Spécialités (D : dés, R : relances)

print-atouts = Atouts
print-atouts-hint = Un jet à { $dice }D par séance : cochez l’Atout une fois sollicité.
print-dormant = en sommeil
print-atout-points =
    { $points ->
        [one] { $points } point d’Atout à réattribuer
       *[other] { $points } points d’Atout à réattribuer
    }

print-obscur = Obscur
print-obscur-hint = Marquez les points dépensés. Une nuit de sommeil en rend 1 ; sacrifier 1 point de Sang en rend { $gain }.

print-sang = Sang
print-rest = Repos pour 1 point
print-penalty = Difficulté
print-lost = perdu
print-sacrificed = sacrifié (Regain impossible)
print-sacrificed-points = Sang sacrifié : { $points }
print-hours = { $hours } h
print-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
print-tier-6 = Pleine forme
print-tier-5 = Fatigue
print-tier-4 = Contusions
print-tier-3 = État sérieux
print-tier-2 = État grave
print-tier-1 = État très grave
print-tier-0 = Agonie : { $endurer }/{ $difficulty } pour survivre

print-state = État
print-state-conscious = En état d’agir
print-state-unconscious = Sans connaissance
print-state-agony = À l’agonie
print-state-dead = Décès

print-evolution = Évolution
print-evolution-points =
    { $points ->
        [one] { $points } point en réserve
       *[other] { $points } points en réserve
    }

print-secrets = Secrets
print-secrets-hint = À ne montrer qu’à l’Orator.
print-objective = Objectif
print-imago = Imago
print-ancora = Ancora
print-notes = Notes

## The printed chronicle

print-chronicle = Chronique
print-bond = Ce qui les lie
print-magisters = Les Magisters
print-contents = Sommaire
print-book-credit = ORDO est un jeu de rôle d’Anthony « Yno » Combrexelle.
print-no-picture = Image non reproduite
