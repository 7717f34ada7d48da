"""What `lib` and the kit both need: checks on arguments, long lists, and values as short text."""
