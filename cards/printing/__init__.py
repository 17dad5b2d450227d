"""Cards drawn outside a page: proxies to print, and the picture of a shared deck."""
