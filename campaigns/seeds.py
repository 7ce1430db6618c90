"""The one source of the secret seeds from which dice are rolled and tables are given out."""

import secrets


def fresh() -> str:
    return secrets.token_hex()
