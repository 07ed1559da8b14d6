#!/usr/bin/env python3
"""The `arcade` command, from a checkout."""

from arcade.cli import main

if __name__ == "__main__":
    main()
