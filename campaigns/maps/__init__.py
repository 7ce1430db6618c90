"""Map files: reading, checking, drawing and generating them. Only `generator` needs numpy."""
