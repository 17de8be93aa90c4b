"""What the pronouncers of English share, and the rules for words that no dictionary lists."""
