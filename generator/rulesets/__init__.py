"""Each folder here with a rules.yaml is a ruleset. Its package names the class as RULESET and the schema as RULES."""
