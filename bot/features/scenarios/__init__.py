"""A scenario is a file: importing one, and exporting one."""
