"""What every ruleset shares: dice, distances, forces and the table. Imports nothing else of ours."""
