"""The API, the pages and their sockets."""
