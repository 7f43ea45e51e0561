"""What Muster knows about each language that it listens to. A third language is a third folder.

A folder's `figures.py` rewrites numbers, prices, times and days into the notation that
`rules.Notation` describes, and its `cues.py` fills in `rules.Cues`.
"""
