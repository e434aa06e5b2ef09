"""Words: how text is cut into them, and what is known of the English ones."""
