"""Maps, covers and ornaments: objects in, vector shapes out."""
