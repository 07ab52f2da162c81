## A draft’s questions

confirm-random = **Au hasard** remplace les Aptitudes, les Spécialités et les Atouts déjà saisis dans ce brouillon. Continuer ?
confirm-abandon = Tout ce que contient ce brouillon sera perdu. L’abandonner ?
confirm-replace-draft = Vous avez déjà un brouillon, que `/character create` rouvre. Le remplacer par ce fichier ?
confirm-paste-over = Le texte collé remplace ce qui est déjà saisi : { $fields }. Continuer ?
lost-unread = { $count ->
        [one] le passage à ranger
       *[other] les { $count } passages à ranger
    }
ask-paste-lists = Le texte collé touche à ce qui est déjà saisi : { $fields }. Faut-il ajouter, ou remplacer ?
choice-paste-add = Ajouter
choice-paste-replace = Remplacer
draft-conflicts = Ce que vous modifiez a aussi changé sur la feuille entre-temps : { $conflicts }.
confirm-conflicts = La feuille a changé pendant votre modification : { $conflicts }. Imposer votre version ?
conflict = { $what } (désormais { $now })
conflict-gone = { $what } (ne figure plus sur la feuille)

## Weapon, portrait and notes

section-extras = Arme et portrait
field-notes = Notes
field-portrait = Portrait
hint-field-notes = Secret : équipement, rituels, séquelles
hint-field-weapon = Son arme habituelle : couteau, pistolet… ou ses dégâts, 3D 1R
hint-field-portrait = Ou bien le lien https d’une image
refusal-bad-link = Un portrait est le lien d’une image : il commence par `https://`, sans espace, et compte { $most } caractères au plus. Corrigez-le, ou laissez le champ vide.

## Lists of Spécialités and Atouts

refusal-unread-specialities = « { $typed } » ne se lit pas comme une Spécialité. Écrivez `Escalade (Agir) 1R`, avec des guillemets autour d’un nom qui contient de la ponctuation.
refusal-unread-atouts = « { $typed } » ne se lit pas comme un Atout. Écrivez `Papa (Bibliothèque) 2R`, avec des guillemets autour d’un nom qui contient de la ponctuation.
refusal-hidden-in-public = **{ $field }** : toute la table lirait ce qui est sous spoiler ou barré. Retirez les signes, ou déplacez ces mots dans vos notes secrètes.
refusal-level-or-name = Dans **{ $name }**, le chiffre peut être le niveau ou la fin du nom. Écrivez le niveau avec son R : `2R`.
refusal-learn-one = Les Spécialités s’apprennent une à une, et commencent à 1R. Les niveaux suivants s’achètent dans le menu de `/evolve`.
refusal-two-aptitudes = Le nom et le menu donnent deux Aptitudes différentes : n’en gardez qu’une.

## Pasting and importing text

button-paste = Coller une feuille
field-sheet = Votre feuille
hint-field-sheet = Un texte ou les cases d’un tableur. Nom : Livia, Agir 3, Spécialités : Écoute 2R…
draft-unread = À ranger
draft-unnamed = Le texte ne donne pas de nom : choisissez-le dans **Identité**.
draft-warning = ⚠ **Hors budget** ·
draft-over-budget = Une feuille déjà jouée peut dépasser les budgets : vous pouvez terminer, et l’Orator en sera averti.
refusal-aptitudes-missing = { $count ->
        [one] Il manque l’Aptitude { $aptitudes } : choisissez son niveau
       *[other] Il manque les Aptitudes { $aptitudes } : choisissez leurs niveaux
    } dans **Aptitudes 1/2** ou **Aptitudes 2/2**.
refusal-no-sheet-in-text = Aucune feuille n’a été reconnue dans ce texte. Chaque valeur suit son intitulé : `Nom : Livia`, `Agir 3`, `Atouts : Papa (Bibliothèque) 2R`.
refusal-several-sheets = Ce texte donne plusieurs noms. Envoyez une seule feuille à la fois.
refusal-sheet-text-too-long = Le texte d’une feuille compte { $most } caractères au plus : ne gardez que la feuille.
refusal-pasted-json = Ce texte est du JSON. Enregistrez-le dans un fichier, et envoyez-le avec `/character import`.
refusal-file-is-pdf = Un PDF ne s’importe pas. Pour déplacer une feuille, importez le JSON que donne `/character export`.
refusal-file-is-office = Ce fichier vient d’un tableur ou d’un traitement de texte. Enregistrez-le en `.csv` ou en `.txt`, ou copiez son contenu, puis appuyez sur **Coller une feuille** dans `/character create`.
refusal-text-is-html = C’est le code d’une page web (HTML). Ouvrez la page dans un navigateur, copiez son texte, puis appuyez sur **Coller une feuille** dans `/character create`.
refusal-imported-name-taken = Un Magister s’appelle déjà **{ $name }** dans cette Loge. Refaites `/character import` avec l’option `name`, pour lui donner un autre nom.
draft-unread-count = { $count ->
        [one] Un passage reste à ranger : il figure plus bas.
       *[other] { $count } passages restent à ranger : ils figurent plus bas.
    }
which-sheet = Ce tableau contient plusieurs personnages. Lequel voulez-vous ?
refusal-too-many-drafts = Vous avez déjà { $most } brouillons. Rouvrez-en un avec `/character create`, pour le terminer ou l’abandonner.

## What a pasted text leaves unsettled

draft-public = Ce que la table verra
draft-secret = Secret : pour vous et l’Orator
draft-guessed = Ce nom n’est qu’une supposition : vérifiez-le dans **Identité**.
draft-unread-hint = Ce qui restera ici ira dans vos notes secrètes.
button-tidy = Ranger…
form-tidy = Ranger
field-pieces = Passages
field-place = Où les mettre
place-public = { $field } · public
place-secret = { $field } · secret
place-nowhere = Nulle part : les jeter
menu-speciality-aptitude = Aptitude pour { $name }…
doubt =
    { $doubt }
    { $question }
doubt-name = **{ $name }** n’est qu’une supposition pour son nom.
doubt-figures = Des chiffres ne sont pas rangés, et iront dans vos notes : { $pieces }.
doubt-loge = Ce salon accueille désormais **{ $successor }**, mais cette feuille rejoindra **{ $loge }**, où elle a été commencée.
confirm-finish = Terminer ainsi ?
refusal-no-piece-picked = Choisissez au moins un passage à ranger.
refusal-piece-needs-figure = Pour { $field }, choisissez un seul passage, qui ne contienne qu’un chiffre.
refusal-too-much-unread = Trop de passages resteraient à ranger. Ne collez que la feuille, ou rangez d’abord ceux du brouillon.
refusal-unread-too-long = Ce qui reste à ranger ne tient pas dans vos notes ({ $most } caractères). Avec **Ranger…**, mettez des passages ailleurs, ou jetez-en.
