"""A modest check of what a person types, before anything is planned.

It refuses plain requests for advice or a transaction, and payment details. It only warns of an
emergency, since words can neither prove one nor rule one out. The instructions forbid advice and
payment details as well, for whatever gets past it.
"""
