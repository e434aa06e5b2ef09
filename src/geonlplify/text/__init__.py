"""What every language shares: folding, words, links, batches and markup."""
