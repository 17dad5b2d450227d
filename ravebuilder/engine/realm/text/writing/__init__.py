"""Puts meanings back into words, with all that was left unsaid. The words read as the same."""
