# Scenario files.

refusal-scenario-wrong-file = This file is not Markdown, text or a zip. Save the scenario as `.md` or `.txt`, and put its pictures with it in a `.zip`.
refusal-scenario-not-text = “{ $file }” is not readable text. Save it as UTF-8.
refusal-scenario-nothing = This scenario holds nothing to import. `/scenario export` gives a model.
refusal-scenario-other-form = This version of the bot only reads `ordo: { $form }`. Correct that line, at the top of the file.
refusal-scenario-too-large = This file is over { $most } MB. Import the texts, then the pictures in several zips.
refusal-scenario-text-too-large = The texts are over { $most } MB. Import them in several goes.
refusal-scenario-too-many-items = This scenario has more than { $most } items. Import it in several goes.
refusal-scenario-too-many-pictures = This zip holds more than { $most } pictures. Import them in several zips.
refusal-scenario-too-many-files = This zip holds more than { $most } files. Put only the scenario and its pictures in it.
refusal-scenario-too-heavy = Reading this file takes too much time or memory. Import it in several goes.
refusal-scenario-zip-empty = This zip holds no text (`.md`, `.txt`) and no picture. Export the scenario as Markdown.
refusal-scenario-zip-damaged = This zip is damaged or incomplete. Make it again, and send it once more.
refusal-scenario-zip-encrypted = This zip is protected by a password. Make it again without one.
refusal-scenario-zip-method = This zip uses a compression that the bot does not read. Make it again with the ordinary method, “Deflate”.
refusal-scenario-zip-too-deep = This zip nests more than { $most } folders. Move its files up.
refusal-scenario-zip-too-large = Once unpacked, this zip is over { $most } MB. Import it in several goes.
