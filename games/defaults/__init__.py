"""What a game gets when it brings only its rules and a text board. `define.define_game` puts it together."""
