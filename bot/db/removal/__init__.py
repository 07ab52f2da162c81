"""Work on a whole Loge or person: erasure, deletion, and the staging of an import."""
