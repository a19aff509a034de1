# Seeded random levels and crowds.
