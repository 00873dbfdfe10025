"""Many games of a scenario, and what they show."""
