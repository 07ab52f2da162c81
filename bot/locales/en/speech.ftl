## Prose

prose-led = { $lead }: { $text }
