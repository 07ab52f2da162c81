"""What one import may hold."""

MIB = 2**20

MAX_UPLOAD = 100 * MIB
MAX_UNPACKED = 150 * MIB  # of the texts and pictures of a zip
MAX_TEXT = 5 * MIB
MAX_FILES = 20_000  # of a zip, whatever they are
MAX_DEPTH = 20  # of its folders
MAX_ITEMS = 5000
MAX_PICTURES = 200
