# Harbour, with scripts that stir the lifecycle, saved state and rollbacks for the simulation.
extends: ../../packs/harbour
