"""Modelling, rigging and baking helpers for Blender 3.4.

Metres and degrees. A metre is 32 of the game's units. A figure stands on Z = 0 and faces -Y, and its left is +X.
Describe a limb once as a `hull`, then `skin` it and lay `plate`s and `line`s on it.
"""
