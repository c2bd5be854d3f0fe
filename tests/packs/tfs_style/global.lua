dofile("data/lib/habits.lua")
