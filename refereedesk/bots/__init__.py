"""Bots. They read only briefings, and act only through the gate."""
