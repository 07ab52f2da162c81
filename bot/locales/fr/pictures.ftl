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
    }. Retirez des notes illustrées ou des portraits qui ne servent plus.
refusal-pictures-expired = Les images envoyées n’attendent qu’une heure, et ne sont plus là. Rien n’a changé : envoyez-les de nouveau.
pictures-not-shown = { $count ->
        [one] Une image n’a pas pu être affichée.
       *[other] { $count } images n’ont pas pu être affichées.
    }
