import subprocess
from pathlib import Path


def holding(text, pattern="ordo.db*", folder=Path()):
    """The files that hold a text. Another process reads them: closing one here would drop SQLite's locks."""
    files = sorted(file.name for file in folder.glob(pattern))
    found = subprocess.run(["grep", "-lF", "--", text, "/dev/null", *files], cwd=folder, capture_output=True, text=True)
    assert found.returncode in (0, 1), found.stderr
    return found.stdout.split()
