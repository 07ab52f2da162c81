## Undoing and redoing

entry-redone = Rétablissement du n° { $number } : { $action }
redo-hint = -# Une erreur ? `/undo entry:{ $number }` rétablit tout.
action-revealed = la révélation du jet secret
action-amended-speciality = la relance sur { $roll }
action-amended-obscur = le point d’Obscur mis sur { $roll }
action-amended-difficulty = le changement de difficulté sur { $roll }
roll-of = le jet fait par { $who }
a-roll = un jet
undone-was = C’était { $action }.
action-exchange = l’issue de « { $between } »
undo-with = Et du même coup : { $action }
roll-stands = Le jet lui-même tient toujours, tel qu’il était avant.
undo-left = { $who } quitte la Loge.
undo-back = { $who } est de retour dans la Loge, avec la même feuille.
undo-state = { $who } : { $before } → { $after }
refusal-undo-author-only = Annuler le n° { $number } ramènerait les mots de quelqu’un d’autre : c’est à cette personne seule de le faire. Pour annuler une autre action, donnez son numéro, lu dans `/journal show`.
refusal-undo-rewritten = Ce texte a été corrigé ou retiré depuis (n° { $number }), et `/undo` ne ramène pas les mots de quelqu’un d’autre. S’il s’affiche encore, sa carte permet de le retirer.
refusal-undo-taken-by-orator = Un Orator a retiré votre note, et `/undo` ne la ramène pas. Voici son texte, si vous voulez en écrire une autre avec `/note` : { $text }

## Questions

confirm-removal = **{ $who }** va quitter la Loge, avec tous ses acquis. Un Orator pourra rétablir sa feuille avec `/undo`.
confirm-replace-words = Pendant que votre formulaire était ouvert, un autre Orator y a écrit : « { $text } ». Le remplacer par votre texte ?
confirm-agony = **{ $who }** va tomber à 0 en Sang et entrer en agonie. Seul un Orator pourra revenir en arrière.
confirm-dilemme = **{ $who }** renonce à { $points } { $points ->
        [one] point
       *[other] points
    } d’Évolution pour 1 point d’Obscur de plus. Seul un Orator pourra revenir sur ce choix.
confirm-scenario-again = Le scénario { $scenario } vient de se terminer. En terminer un autre, et offrir { $points } { $points ->
        [one] point
       *[other] points
    } de plus à chacun ? Pour changer un gain, utilisez plutôt **Orator…** sur sa carte.
confirm-scenario-unclaimed = La fin du scénario { $scenario } attend encore des choix. En terminer un autre, et offrir { $points } { $points ->
        [one] point
       *[other] points
    } de plus à chacun ? Pour changer un gain, utilisez plutôt **Orator…** sur sa carte.
ask-atout-loss = **{ $who }** a moins d’Atouts qu’avant : { $names }. Une **perte** entre dans l’histoire et libère { $points } { $points ->
        [one] point
       *[other] points
    } pour `/atout add`. Une **correction** ne change que la feuille.
choice-atout-loss = Perte en jeu
choice-atout-correction = Simple correction
confirm-loan-revived = Le prêt reprendrait pour **{ $who }**, et { $member } pourrait lire toute note donnée à ce Magister entre-temps. Continuer ?
confirm-undo-past = L’action n° { $number } ({ $action }) date d’une séance terminée. L’annuler quand même ?
confirm-redo-past = L’action n° { $number } ({ $action }) date d’une séance terminée. La rétablir quand même ?

## Forms that change nothing

button-moved-on = Ce bouton n’a rien changé : sa carte a évolué entre-temps. Elle montre où en sont les choses.
form-undone = Ce formulaire n’a rien changé : l’action de sa carte a été annulée entre-temps. Relancez la commande.
form-closed = Ce formulaire n’a rien changé : sa carte a été close entre-temps. Relancez la commande.
form-moved-on = Ce formulaire n’a rien changé : sa carte a évolué entre-temps, ou portait déjà ces valeurs. Elle montre où en sont les choses.
form-typed = Ce que vous aviez écrit, à recopier :

## Awards

entry-award-closed = Les gains du scénario { $scenario } sont distribués
