"""Sheets and chronicles typeset by typst, and charts drawn by Pillow."""
