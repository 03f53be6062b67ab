"""In-process adapters: a function for each operation."""
