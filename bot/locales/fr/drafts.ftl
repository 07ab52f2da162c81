## A draft’s questions

confirm-random = **Au hasard** remplace les Aptitudes, les Spécialités et les Atouts déjà saisis dans ce brouillon. Continuer ?
confirm-abandon = Tout ce que contient ce brouillon sera perdu. L’abandonner ?
confirm-replace-draft = Vous avez déjà un brouillon, que `/character create` rouvre. Le remplacer par ce fichier ?
confirm-paste-over = Le texte collé remplace ce qui est déjà saisi : { $fields }. Continuer ?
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
hint-field-portrait = Le lien https d’une image, que toute la table verra
refusal-bad-link = Un portrait est le lien d’une image : il commence par `https://`, sans espace, et compte { $most } caractères au plus. Corrigez-le, ou laissez le champ vide.

## Lists of Spécialités and Atouts

refusal-unread-specialities = « { $typed } » ne se lit pas comme une Spécialité. Écrivez `Escalade (Agir) 1R`, avec des guillemets autour d’un nom qui contient de la ponctuation.
refusal-unread-atouts = « { $typed } » ne se lit pas comme un Atout. Écrivez `Papa (Bibliothèque) 2R`, avec des guillemets autour d’un nom qui contient de la ponctuation.
refusal-level-or-name = Dans **{ $name }**, le chiffre peut être le niveau ou la fin du nom. Écrivez le niveau avec son R : `2R`.
refusal-learn-one = Les Spécialités s’apprennent une à une, et commencent à 1R. Les niveaux suivants s’achètent dans le menu de `/evolve`.
refusal-two-aptitudes = Le nom et le menu donnent deux Aptitudes différentes : n’en gardez qu’une.

## Pasting and importing text

button-paste = Coller une feuille
field-sheet = Votre feuille
hint-field-sheet = Un texte, les cases d’un tableur, ou le texte d’une feuille du bot : Livia, Agir 3, Écoute 2R…
draft-unread = Non compris, et laissé de côté
draft-unnamed = Le texte ne donne pas de nom : choisissez-le dans **Identité**.
draft-warning = ⚠ **Hors budget** ·
draft-over-budget = Une feuille déjà jouée peut dépasser les budgets : vous pouvez terminer, et l’Orator en sera averti.
refusal-aptitudes-missing = { $count ->
        [one] Il manque l’Aptitude { $aptitudes } : choisissez son niveau
       *[other] Il manque les Aptitudes { $aptitudes } : choisissez leurs niveaux
    } dans **Aptitudes 1/2** ou **Aptitudes 2/2**.
refusal-no-sheet-in-text = Aucune feuille n’a été reconnue dans ce texte. Chaque valeur suit son intitulé : `Nom : Livia`, `Agir 3`, `Atouts : Papa (Bibliothèque) 2R`.
refusal-several-sheets = Ce texte donne plusieurs noms. Envoyez une seule feuille à la fois.
refusal-sheet-text-too-long = Le texte d’une feuille compte { $most } caractères au plus : ne gardez que la feuille.
refusal-pasted-json = Ce texte est du JSON. Enregistrez-le dans un fichier, et envoyez-le avec `/character import`.
refusal-file-is-pdf = Un PDF ne s’importe pas tel quel. Copiez son texte, puis appuyez sur **Coller une feuille** dans `/character create` ; ou importez le JSON que donne `/character export`.
refusal-file-is-office = Ce fichier vient d’un tableur ou d’un traitement de texte. Enregistrez-le en `.csv` ou en `.txt`, ou copiez son contenu, puis appuyez sur **Coller une feuille** dans `/character create`.
refusal-imported-name-taken = Un Magister s’appelle déjà **{ $name }** dans cette Loge. Refaites `/character import` avec l’option `name`, pour lui donner un autre nom.
draft-unread-count = { $count ->
        [one] Un passage n’a pas été compris : il figure plus bas.
       *[other] { $count } passages n’ont pas été compris : ils figurent plus bas.
    }
