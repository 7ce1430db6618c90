"""The rules as played: one text for the rules page, the printed guides and docs/rules.md."""
