"""Table talk, signals and the host's controls over them."""
