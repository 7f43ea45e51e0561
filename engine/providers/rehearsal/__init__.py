"""The simulated businesses: what each is like, and how it answers Muster's own caller."""
