"""What a card says, as frozen values. Nothing here knows how a game is played."""
