"""Tables in files: CSV, TSV, JSON Lines, Parquet, xlsx and plain text."""
