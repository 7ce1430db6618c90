"""Makes teams out of a crowd. It is pure, and knows no campaign."""
