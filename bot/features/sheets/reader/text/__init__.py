"""A sheet's text as marks, and the labels among them."""
