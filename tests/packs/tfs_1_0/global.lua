dofile("data/compat.lua")
