"""Forwards to the kit, until its imports are rewritten."""
