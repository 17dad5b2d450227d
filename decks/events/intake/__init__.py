"""From files and pastes to players' lists. `files.py` tells their kinds apart."""
