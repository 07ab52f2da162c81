"""What is stored, as frozen values: Loges, Magisters, cards and journal entries."""
