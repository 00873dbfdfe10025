"""A club's event: many tables, printed together."""
