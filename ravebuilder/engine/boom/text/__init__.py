"""Reads a Special: its words, their meaning, the checks on that, and the program that plays it."""
