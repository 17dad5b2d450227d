from decks.admin import complaints, decks, sets

__all__ = ["complaints", "decks", "sets"]
