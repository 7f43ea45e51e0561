"""One module for each part of the journey. Each exposes a `router`."""
