"""One class for each thing that an ability can do, with what that is worth to a bot."""
