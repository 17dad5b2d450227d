"""What reading either game's card text needs: words, a lexicon, a grammar and its parser."""
