"""The maps that an organiser can choose, draw and test."""
