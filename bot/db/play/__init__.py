"""What play reads and writes, and the one path that it takes."""
