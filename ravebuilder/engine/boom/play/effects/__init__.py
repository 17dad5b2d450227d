"""What Specials do: one class for each operation, with its worth to the standard bot."""
