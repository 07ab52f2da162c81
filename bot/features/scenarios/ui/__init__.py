"""What Discord shows of scenarios."""
