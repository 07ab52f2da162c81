"""Obscur and Sang: the gauges, first aid and agony."""
