"""The rewriter spells what a strategy chose. It never chooses."""
