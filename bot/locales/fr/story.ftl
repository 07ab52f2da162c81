## Commands

cmd-note = Écrire dans l’histoire : pour la table, pour certains Magisters, ou pour plus tard
opt-note-text = Un indice, un événement, une phrase à retenir
opt-note-to = Les seuls Magisters à pouvoir la lire, séparés par des virgules, ou Orator
opt-note-secret = La garder pour vous et les Orators, jusqu’à ce que vous la révéliez
opt-only = story : l’histoire, sans les dés. secrets : ce qu’il vous reste à révéler
opt-journal-export-format = markdown : tout le journal. pdf : l’histoire, en livre à imprimer
opt-summary = La séance en quelques mots, rappelés au début de la suivante
opt-bond = Pourquoi ces Magisters agissent ensemble ; un tiret seul l’efface
opt-ask-who = Les Magisters concernés, séparés par des virgules ; par défaut, les présents
opt-ask-note = Ce qui motive le jet, visible de tous
opt-reserve = Orator : garder la feuille en réserve, à l’insu des joueurs
cmd-character-offer = Orator : proposer à la table une feuille en réserve
opt-character-offer-character = La feuille en réserve
opt-sang-aid-atout = L’Atout qui soigne à votre place ; c’est son jet de la séance

## Notes

story-note = Note n° { $number }
action-note-revealed = Note n° { $number } révélée
entry-note-corrected = Note n° { $number } corrigée
entry-note-withdrawn = Note n° { $number } retirée
note-quoted = « { $text } »
note-by = Écrite par { $member }
note-for = pour { $who }
note-waiting = pas encore révélée
card-note = Note
note-heading-for = Note pour { $who }
note-secret = Note secrète
note-prepared-for = Note secrète, préparée pour { $who }
note-reveal-hint = **Révéler** la publiera dans ce salon. Pour la révéler ailleurs : `/dossier`
note-give-hint = **Révéler** ne la fera lire qu’à ses destinataires. Ce salon verra seulement pour qui elle est.
note-not-shared = Rien n’a été partagé : cette note a été corrigée depuis. Relisez-la, puis recommencez.
note-withdrawn = Cette note a été retirée.
note-erased = Cette note a été effacée.
whole-table = Toute la table
button-reveal-to = Révéler à…
button-correct-note = Corriger…
button-withdraw-note = Retirer
form-note-correction = Corriger la note
form-note-readers = Révéler la note
field-note-text = Texte
hint-note-shared = Si cette note a été partagée, sa copie publique change aussi.
field-readers = À qui ?
refusal-note-empty = Cette note est vide. Écrivez-y au moins un mot.
refusal-note-not-for-you = Cette note ne s’adresse à aucun de vos Magisters.
refusal-note-before-loan = Cette note date d’avant le prêt : demandez-la à qui vous a confié ce Magister.
refusal-note-not-yours = Seuls l’auteur de cette note et les Orators peuvent y toucher.
refusal-note-author-only = Seul son auteur peut corriger cette note. Vous pouvez la retirer, ou en écrire une autre avec `/note`.
refusal-note-no-readers = Choisissez toute la table, ou un Magister qui ne l’a pas encore lue.
refusal-note-reader-gone = Un des Magisters cochés n’est plus en jeu, et rien n’a été révélé. Rouvrez le formulaire pour choisir de nouveau.
refusal-passage-too-long = Ce texte dépasse { $most } caractères. Raccourcissez-le.

## Recaps

story-summary = « { $text } »
story-summarised = Résumé de la séance
entry-recap-corrected = Résumé n° { $number } corrigé
entry-recap-withdrawn = Résumé n° { $number } retiré
form-recap-correction = Corriger le résumé
refusal-summary-too-late =
    Cette séance est déjà close. Pour lui donner ce résumé, rouvrez-la avec `/undo entry:{ $number }`, puis relancez la commande.
    « { $text } »
story-fight-over = Combat contre { $theirs }, terminé au tour { $tours }
story-fight-hurt = { $fight } · Sang perdu : { $who }
story-fight-begun = Combat contre { $theirs }
story-fight-unfinished = Combat contre { $theirs }, inachevé
story-attack = { $attackers } { $count ->
        [one] attaque
       *[other] attaquent
    } { $defenders }
sang-regained = Sang tombé à { $lowest }, remonté à { $after }/6
story-survived = { $who } survit à son agonie.
story-left-dying = { $who } quitte l’histoire en pleine agonie.
story-saved = { $who } survit à son agonie : { $healer } lui a porté secours.
arrivals = { $who } { $count ->
        [one] rejoint
       *[other] rejoignent
    } la Loge
recap-previously = Précédemment…
recap-empty = Rien de notable au journal. Notez-y ce qu’il faut retenir avec `/note`.
recap-abridged = Toute l’histoire : `/journal show only:story seance:{ $seance }`
recap-ended = La séance { $seance }, restée ouverte, est terminée.

## The bond

bond-question = Pourquoi ces Magisters agissent-ils ensemble ?
bond-hint = À décider entre vous avant de jouer ; l’Orator écrit la réponse.
button-bond = Leur lien…
form-bond = Le lien de la Loge
field-bond = Leur lien
setting-bond = Lien : { $text }
setting-no-bond = Lien : aucun

## The time zone

opt-timezone = Le fuseau des dates dans les exports, ou une ville ; un tiret seul rétablit celui du bot
setting-timezone = Fuseau horaire : { $zone }
setting-host-timezone = Fuseau horaire : celui du bot
hint-zone = Choisissez parmi les suggestions une grande ville à la même heure que vous, comme Europe/Paris.

## Reading

journal-story = L’histoire
journal-secrets = À révéler
journal-story-empty = L’histoire reste à écrire : `/note` en pose la première ligne.
journal-secrets-empty = Vous n’avez rien à révéler parmi vos jets et vos notes.
menu-whole-entry = Lire en entier…
menu-summaries = Corriger un résumé…
menu-secrets = Ouvrir pour révéler…
book-ready = La chronique à imprimer. Les notes secrètes que vous pouvez lire y figurent : relisez-la avant de la partager.
book-prologue = Prologue
book-player = À la table : { $member }
book-dead = † A succombé
refusal-book-too-large = Cette chronique est trop longue pour un seul livre. Choisissez une `seance`, un `character`, ou le format `markdown`.

## Rolls that are asked for, and first aid by an Atout

confided = { $facts }
ask-speciality = { $aptitude } ({ $name })
ask-unanswered = Sans réponse : **{ $who }**
entry-ask-closed = Jet demandé clos : { $subject }
refusal-not-asked = Ce jet n’est demandé que pour { $who }. Pour lancer quand même, utilisez `/roll`.
refusal-ask-unable = { $who } n’est pas en état de lancer. Refaites la demande sans ce Magister.
refusal-aid-atout-alone = Un Atout lance ses propres dés : retirez `speciality` et `obscur`.

## The reserve

entry-reserved = { $who } est en réserve
reserve-hint = Les joueurs n’en voient rien. `/character offer` propose cette feuille à la table.
entry-offered = L’Orator propose { $who } à la table
entry-taken = { $who } rejoint la Loge : { $member } prend sa feuille
in-reserve = en réserve
reserve-suffix = (réserve)
card-offer = Feuille proposée
offer-hint = Cette feuille est à prendre. Qui veut la jouer ?
offer-withdrawn = { $who } n’est plus à prendre.
button-take = Prendre
button-withdraw-offer = Retirer l’offre
hint-reserve = `/character list` montre les feuilles en réserve.
refusal-reserve-empty = Aucune feuille n’est en réserve. Préparez-en une avec l’option `reserve` de `/character create` ou de `/character import`.
refusal-reserve-name-taken = Un Magister en jeu s’appelle déjà { $name }. L’Orator peut renommer la feuille en réserve avec `/character edit`.
refusal-offer-taken = Quelqu’un a pris { $who } avant vous. L’Orator peut proposer une autre feuille.
refusal-offer-gone = Cette feuille n’est plus en réserve. L’Orator peut en proposer une autre.
refusal-no-secret-there = Il n’y a plus rien à révéler ici. Relancez `/journal show only:secrets`.
