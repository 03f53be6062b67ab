"""The urlconform vector corpus: YAML files, one suite each."""
