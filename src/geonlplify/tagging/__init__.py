"""Tagged data: tokens and spaCy's Docs become text with labelled spans, and come back."""
