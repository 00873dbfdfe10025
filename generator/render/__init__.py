"""Pieces into pages, and pages into PDFs and pictures. Knows nothing of any game."""
