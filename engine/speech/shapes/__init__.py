"""What figures look like in a sentence."""
