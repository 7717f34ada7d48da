"""The tuned searches, `solve` and `best_move`, and the referee of a game's rules."""
