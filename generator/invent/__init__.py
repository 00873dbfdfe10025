"""New scenarios from a seed."""
