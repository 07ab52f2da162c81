## Uploaded pictures

refusal-picture-too-large = { $name } is over { $megabytes } MB. Make the picture smaller, or send a screenshot of it.
refusal-picture-too-many-pixels = { $name } is over { $megapixels } megapixels. Make the picture smaller, or send a screenshot of it.
refusal-picture-too-heavy = { $name } takes too much time or memory to open. Make the picture smaller, or save it as a JPEG.
refusal-picture-damaged = { $name } is an incomplete or damaged picture. Save it again, then send it again.
refusal-picture-unknown = { $name } is not a picture that I can read. Send a JPEG, a PNG, a WebP or a GIF.
refusal-picture-heic = { $name } is in the HEIC format, which I do not read. Export the photo as a JPEG, or send a screenshot of it.
refusal-picture-svg = { $name } is an SVG drawing, which Discord does not show. Export it as a PNG.
refusal-picture-pdf = { $name } is a PDF, not a picture. Send a screenshot of the page.
refusal-pictures-quota = A server keeps { $most } pictures at most, and { $room ->
        [0] this one has no room left
       *[other] this one has room for only { $room } more
    }. Remove illustrated notes or portraits that are no longer used. An upload that was not confirmed keeps its place for an hour.
refusal-pictures-expired = Uploaded pictures wait for only an hour, and are gone. Nothing has changed: send them again.
pictures-not-shown = { $count ->
        [one] A picture could not be shown.
       *[other] { $count } pictures could not be shown.
    }

## Portraits

opt-character-create-image = Their portrait: a photo or a drawing
opt-character-edit-image = A new portrait, saved at once
field-portrait-upload = Upload a portrait
hint-portrait-upload = A photo or a drawing, which the whole table will see
field-portrait-removal = Remove the uploaded portrait

## Exports

loge-pictures = The export is too large for one file. Pictures, { $part } of { $parts }: after the Loge, give this file to `/loge import` too.
own-pictures = The pictures that you uploaded: file { $part } of { $parts }.
pictures-left-out = The export stops here, without the last { $count ->
        [one] picture
       *[other] { $count } pictures
    }. The bot’s host can export everything.
loge-pictures-missing = This Loge lacks { $count ->
        [one] a picture
       *[other] { $count } pictures
    }. If its export has further files, give each to `/loge import`.
loge-pictures-added = { $count ->
        [one] One picture added.
       *[other] { $count } pictures added.
    } { $missing ->
        [0] None is missing now.
       *[other] Still missing: { $missing }.
    }
refusal-loge-pictures-first = This file holds only pictures, which no Loge of this server uses. Import the export’s first file first.
