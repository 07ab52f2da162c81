## Uploaded pictures

refusal-picture-too-large = { $name } dépasse { $megabytes } Mo. Réduisez l’image, ou envoyez-en une capture d’écran.
refusal-picture-too-many-pixels = { $name } dépasse { $megapixels } mégapixels. Réduisez l’image, ou envoyez-en une capture d’écran.
refusal-picture-too-heavy = { $name } demande trop de temps ou de mémoire pour s’ouvrir. Réduisez l’image, ou enregistrez-la en JPEG.
refusal-picture-damaged = { $name } est une image incomplète ou abîmée. Enregistrez-la de nouveau, puis renvoyez-la.
refusal-picture-unknown = { $name } n’est pas une image que je sais lire. Envoyez un JPEG, un PNG, un WebP ou un GIF.
refusal-picture-heic = { $name } est au format HEIC, que je ne lis pas. Exportez la photo en JPEG, ou envoyez-en une capture d’écran.
refusal-picture-svg = { $name } est un dessin SVG, que Discord n’affiche pas. Exportez-le en PNG.
refusal-picture-pdf = { $name } est un PDF, pas une image. Envoyez une capture d’écran de la page.
refusal-pictures-quota = Un serveur garde { $most } images au plus, et { $room ->
        [0] celui-ci n’a plus de place
       *[other] celui-ci n’a plus de place que pour { $room }
    }. Retirez des notes illustrées ou des portraits qui ne servent plus. Un envoi non confirmé garde sa place une heure.
refusal-pictures-expired = Les images envoyées n’attendent qu’une heure, et ne sont plus là. Rien n’a changé : envoyez-les de nouveau.
pictures-not-shown = { $count ->
        [one] Une image n’a pas pu être affichée.
       *[other] { $count } images n’ont pas pu être affichées.
    }

## Portraits

opt-character-create-image = Son portrait : une photo ou un dessin
opt-character-edit-image = Un nouveau portrait, enregistré aussitôt
field-portrait-upload = Envoyer un portrait
hint-portrait-upload = Une photo ou un dessin, que toute la table verra
field-portrait-removal = Retirer le portrait envoyé

## Exports

loge-pictures = Suite de l’export, trop gros pour un seul fichier : images, { $part } sur { $parts }. Après la Loge, donnez aussi ce fichier à `/loge import`.
own-pictures = Les images que vous avez envoyées : fichier { $part } sur { $parts }.
pictures-left-out = L’export s’arrête là, sans { $count ->
        [one] la dernière image
       *[other] les { $count } dernières images
    }. L’hébergeur du bot peut tout exporter.
loge-pictures-missing = Il manque { $count ->
        [one] une image
       *[other] { $count } images
    } à cette Loge. Si son export compte d’autres fichiers, donnez chacun à `/loge import`.
loge-pictures-added = { $count ->
        [one] Une image ajoutée.
       *[other] { $count } images ajoutées.
    } { $missing ->
        [0] Il n’en manque plus.
       *[other] Il en manque encore { $missing }.
    }
refusal-loge-pictures-first = Ce fichier ne contient que des images, dont aucune Loge de ce serveur ne se sert. Importez d’abord le premier fichier de l’export.
