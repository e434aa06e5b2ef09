"""The steps of build_names.py."""
