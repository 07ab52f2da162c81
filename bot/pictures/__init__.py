"""Uploaded pictures, from a file to what a record holds. Only the worker process loads Pillow."""
