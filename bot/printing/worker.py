"""The short-lived process behind a render: `worker.py TEMPLATE FORMAT`, JSON on stdin, the document on stdout."""

import re
import sys

# Anything but Latin, Greek, Cyrillic and common punctuation, which typst's own fonts cover.
_OTHER_SCRIPTS = re.compile(r"[^\x00-\u04ff\u1e00-\u22ff]")


def main() -> None:
    import typst

    template, output = sys.argv[1:]
    data = sys.stdin.buffer.read().decode()
    try:
        document = typst.compile(
            template,
            format="png" if output == "png" else "pdf",
            ppi=216,  # three pixels a point, as on a phone
            sys_inputs={"data": data},
            # Scanning the host's fonts is slow, but the only chance for an emoji or a Chinese name.
            ignore_system_fonts=not _OTHER_SCRIPTS.search(data),
        )
    except typst.TypstError as error:
        sys.exit(error.diagnostic)
    sys.stdout.buffer.write(document)


if __name__ == "__main__":
    main()
