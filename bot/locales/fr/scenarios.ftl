# Scenario files.

refusal-scenario-wrong-file = Ce fichier n’est ni du Markdown, ni du texte, ni un zip. Enregistrez le scénario en `.md` ou en `.txt`, et mettez ses images avec lui dans un `.zip`.
refusal-scenario-not-text = « { $file } » n’est pas un texte lisible. Enregistrez-le en UTF-8.
refusal-scenario-nothing = Ce scénario ne contient rien à importer. `/scenario export` donne un modèle.
refusal-scenario-other-form = Cette version du bot ne lit que `ordo: { $form }`. Corrigez cette ligne, en tête du fichier.
refusal-scenario-too-large = Ce fichier dépasse { $most } Mo. Importez les textes, puis les images en plusieurs zips.
refusal-scenario-text-too-large = Les textes dépassent { $most } Mo. Importez-les en plusieurs fois.
refusal-scenario-too-many-items = Ce scénario compte plus de { $most } éléments. Importez-le en plusieurs fois.
refusal-scenario-too-many-pictures = Ce zip contient plus de { $most } images. Importez-les en plusieurs zips.
refusal-scenario-too-many-files = Ce zip contient plus de { $most } fichiers. N’y mettez que le scénario et ses images.
refusal-scenario-too-heavy = La lecture de ce fichier demande trop de temps ou de mémoire. Importez-le en plusieurs fois.
refusal-scenario-zip-empty = Ce zip ne contient ni texte (`.md`, `.txt`) ni image. Exportez le scénario en Markdown.
refusal-scenario-zip-damaged = Ce zip est abîmé ou incomplet. Refaites-le, puis renvoyez-le.
refusal-scenario-zip-encrypted = Ce zip est protégé par un mot de passe. Refaites-le sans mot de passe.
refusal-scenario-zip-method = Ce zip utilise une compression que le bot ne lit pas. Refaites-le avec la méthode ordinaire, « Deflate ».
refusal-scenario-zip-too-deep = Ce zip imbrique plus de { $most } dossiers. Remontez ses fichiers.
refusal-scenario-zip-too-large = Une fois décompressé, ce zip dépasse { $most } Mo. Importez-le en plusieurs fois.
