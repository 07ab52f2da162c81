"""A whole Loge: exporting, importing and deleting it."""
