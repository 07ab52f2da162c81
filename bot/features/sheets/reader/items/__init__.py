"""The lists of Spécialités and Atouts."""
