# Ordinary situations, each with its right outcome.
