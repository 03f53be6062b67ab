"""Reports. Each reads only the result of a run."""
