#!/usr/bin/env python
"""The same as the `tabia` command."""

from config.entry import main

if __name__ == "__main__":
    main()
