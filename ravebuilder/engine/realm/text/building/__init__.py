"""The functions that the grammar names, which make meanings of the words that it matched."""
