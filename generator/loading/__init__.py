"""Scenario, roster and club files into checked values."""
