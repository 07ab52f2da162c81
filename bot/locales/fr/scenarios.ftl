# Scenario files.

refusal-scenario-wrong-file = Ce fichier n’est ni du Markdown, ni du texte, ni un zip. Enregistrez le scénario en `.md` ou en `.txt`, et mettez ses images avec lui dans un `.zip`.
refusal-scenario-not-text = « { $file } » n’est pas un texte lisible. Enregistrez-le en UTF-8.
refusal-scenario-nothing = Ce scénario ne contient rien à importer. `/scenario export` donne un modèle.
refusal-scenario-other-form = Cette version du bot ne lit que `ordo: { $form }`. Corrigez cette ligne, en tête du fichier.
refusal-scenario-too-large = Ce fichier dépasse { $most } Mio. Importez les textes, puis les images en plusieurs zips.
refusal-scenario-text-too-large = Les textes dépassent { $most } Mio. Importez-les en plusieurs fois.
refusal-scenario-too-many-items = Ce scénario compte plus de { $most } éléments. Importez-le en plusieurs fois.
refusal-scenario-too-many-pictures = Ce zip contient plus de { $most } images. Importez-les en plusieurs zips.
refusal-scenario-too-many-files = Ce zip contient plus de { $most } fichiers. N’y mettez que le scénario et ses images.
refusal-scenario-too-heavy = La lecture de ce fichier demande trop de temps ou de mémoire. Importez-le en plusieurs fois.
refusal-scenario-zip-empty = Ce zip ne contient ni texte (`.md`, `.txt`) ni image. Exportez le scénario en Markdown.
refusal-scenario-zip-damaged = Ce zip est abîmé ou incomplet. Refaites-le, puis renvoyez-le.
refusal-scenario-zip-encrypted = Ce zip est protégé par un mot de passe. Refaites-le sans mot de passe.
refusal-scenario-zip-method = Ce zip utilise une compression que le bot ne lit pas. Refaites-le avec la méthode ordinaire, « Deflate ».
refusal-scenario-zip-too-deep = Ce zip imbrique plus de { $most } dossiers. Remontez ses fichiers.
refusal-scenario-zip-too-large = Une fois décompressé, ce zip dépasse { $most } Mio. Importez-le en plusieurs fois.
refusal-scenario-expired = Cet aperçu n’est plus valable. Rien n’a été ajouté : relancez `/scenario import`.
refusal-scenario-export-too-large = Le texte de ce scénario dépasse la taille que Discord accepte ici. `/loge export` le donne compressé.

cmd-scenario-import = Orator : charger un scénario écrit en Markdown, avec ses images
opt-scenario-import-file = Un fichier .md ou .txt, ou un zip de textes et d’images
cmd-scenario-export = Orator : recevoir un scénario dans un fichier, ou un modèle à remplir

card-scenario-import = Aperçu d’un scénario
scenario-found-person = **{ $count } PNJ** : { $names }
scenario-found-clue = **{ $count } { $count ->
        [one] indice
       *[other] indices
    }** : { $names }
scenario-found-place = **{ $count } { $count ->
        [one] lieu
       *[other] lieux
    }** : { $names }
scenario-found-fight = **{ $count } { $count ->
        [one] combat
       *[other] combats
    }** : { $names }
scenario-found-note = **{ $count } { $count ->
        [one] note
       *[other] notes
    }** : { $names }
scenario-found-pictures = **{ $count } { $count ->
        [one] image
       *[other] images
    }**
scenario-known = { $count ->
        [one] 1 élément est déjà dans le dossier, et suivra le fichier.
       *[other] { $count } éléments sont déjà dans le dossier, et suivront le fichier.
    }
scenario-missing = { $count ->
        [one] Image absente, qu’un zip pourra apporter
       *[other] { $count } images absentes, qu’un zip pourra apporter
    } : { $names }
scenario-ignored = { $count ->
        [one] Fichier ignoré
       *[other] { $count } fichiers ignorés
    } : { $names }
scenario-private = Les joueurs n’en verront que ce que vous révélerez. Le bot vous consulte avant de changer le portrait d’un PNJ qu’ils connaissent.
scenario-quotes-kept = { $count ->
        [one] 1 élément contient
       *[other] { $count } éléments contiennent
    } des citations. Elles restent à l’Orator :
scenario-quotes-given = { $count ->
        [one] 1 élément contient
       *[other] { $count } éléments contiennent
    } des citations. Elles seront pour les joueurs, une fois révélées :
scenario-sample = « { $words } »
button-scenario-quotes = Citations pour les joueurs
button-scenario-no-quotes = Tout pour l’Orator
scenario-doubt-person = **{ $title }** : quel niveau pour « { $words } » ?
scenario-doubt-fight = **{ $title }** : quels adversaires pour « { $words } » ?
scenario-doubts = { $count } à préciser, maintenant ou en jeu.
scenario-level = Niveau : { $title }
button-scenario-foes = Adversaires : { $title }
scenario-edited = Le fichier remplacerait ce qui a été écrit dans le bot, ou dans un autre scénario, pour { $count ->
        [one] cet élément
       *[other] { $count } éléments
    } : { $titles }.
button-scenario-keep = Garder mes modifications
button-scenario-replace = Prendre le fichier
scenario-portraits = Le fichier donne un nouveau portrait à { $count } PNJ que des joueurs connaissent : { $titles }. Ils le verraient aussitôt. Si vous gardez le portrait actuel, la nouvelle image attend **Révéler**. Une image à garder secrète a sa place dans la partie de l’Orator.
button-portrait-keep = Garder le portrait actuel
button-portrait-show = Montrer le nouveau
entry-scenario-imported = Import d’un scénario
scenario-counts = « { $title } ». Éléments ajoutés : { $added }. Mis à jour : { $updated }.
scenario-imported = Tout est dans `/dossier`. `/undo entry:{ $number }` annule cet import.
scenario-unchanged = Le dossier contient déjà tout cela. Rien n’a changé.

which-scenario = Quel scénario exporter ?
scenario-numbered = Scénario { $number }
scenario-untitled = Sans titre
scenario-exported = **{ $title }**, avec ses secrets. `/scenario import` le charge dans une autre Loge.
scenario-pictures = Ses images, fichier { $part } sur { $parts }, à importer après le premier.
scenario-model = Rien n’est encore préparé. Voici un modèle à remplir, puis à charger avec `/scenario import`.
scenario-heading-person = PNJ
scenario-heading-clue = Indices
scenario-heading-place = Lieux
scenario-heading-fight = Combats
scenario-heading-note = Notes

topic-scenarios = Scénarios en fichier
help-scenarios =
    `/scenario import` lit du Markdown, ou un zip de textes et d’images. **Confirmer** range le tout dans votre `/dossier`, à l’insu des joueurs.
    - Sous un titre ou dans un dossier « PNJ », « Indices » ou « Lieux », chaque élément prend ce type. Le reste devient des notes.
    - `Viktor (fort, poignard)` donne ses chiffres à un PNJ. Sous « Combats », la première ligne donne les adversaires.
    - Dans le modèle du bot, les lignes qui commencent par `>` sont pour les joueurs. Ailleurs, il faut choisir **Citations pour les joueurs**.
    - Importer de nouveau met à jour, sans toucher aux blessures ni à ce que les joueurs ont reçu. Un zip peut apporter les images plus tard.
    - `/scenario export` rend le scénario pour une autre table. Si rien n’est préparé, il donne le modèle.
