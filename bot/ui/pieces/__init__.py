"""The pieces that several subjects draw with."""
