"""The machine that the server runs on: its folders, database, addresses and logs."""
