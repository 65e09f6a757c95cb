"""The knowledge and the manual as a static site."""
