"""Data that leaves or comes in whole: a Loge's file, and a person's own data."""
