"""From any territories to a drawing: as labelled pixels, as shapes, and then as places."""
