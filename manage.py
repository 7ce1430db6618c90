#!/usr/bin/env python3
"""The `refereedesk` command, for a checkout."""

from refereedesk.cli import main

if __name__ == "__main__":
    main()
