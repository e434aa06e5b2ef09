"""The kinds of entity."""
