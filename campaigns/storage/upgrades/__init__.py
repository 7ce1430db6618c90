"""A module for each format, which brings the one before up to it.

An upgrade works on plain dicts and spells out the old format's own facts. It uses nothing that a
later release may change, such as the scoring or the list of actions, and is never edited once it
is released.
"""
