"""The app can spend money, so every request is checked before a route sees it."""
