"""Turns meanings into operations. Each module here registers its steps with `scope.write`."""
