"""Find vectors by id, clause, op, input or words."""
