"""Files for users to edit: new scenarios and sheets, and copies of our rules, templates and schema."""
