"""What a person can do, each a short transaction or search. `Muster` puts them together."""
