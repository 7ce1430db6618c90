"""The journal: what is stored of each entry, and how it is worded when it is read."""
