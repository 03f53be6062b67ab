"""New inputs against the oracle: generate, judge, shrink, confirm, report and save."""
