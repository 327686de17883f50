"""Guns, melee weapons and what they shoot."""
