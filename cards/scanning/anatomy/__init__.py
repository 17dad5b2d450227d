"""From the lines of words on a card to its columns, by where each game's rules put them."""
