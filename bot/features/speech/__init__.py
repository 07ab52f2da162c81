"""Lines spoken by a Magister or an NPC."""
