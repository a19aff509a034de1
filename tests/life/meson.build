# Perception, and the behaviours that use it.
