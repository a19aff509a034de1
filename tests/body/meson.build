# Walls, ground and moving levels.
