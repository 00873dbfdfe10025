"""The solo deck as typed data: what is printed, and what a playtest runs."""
