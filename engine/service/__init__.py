"""Everything that a person can do: the one door for the web app, the command line and programs."""
