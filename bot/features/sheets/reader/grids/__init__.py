"""The tables of a sheet, turned into passages of text."""
