"""Benchmarks of the real process, through the loopback stand-in: ``python -m benchmarks [part]...``."""
