"""The steps of build_gazetteer.py."""
