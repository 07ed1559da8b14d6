"""`arcade match`: a series of games in this process and its children, with no server and no clocks."""
