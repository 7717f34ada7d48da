"""Stops work that takes too many steps, too much time or too much memory."""
