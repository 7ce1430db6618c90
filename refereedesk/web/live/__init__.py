"""Sockets: each process follows a campaign once, and briefs all of its screens from that."""
