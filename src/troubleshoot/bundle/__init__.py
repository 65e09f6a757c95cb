"""Pack evidence so that it can be shared: one archive without secrets or names, and a post to go with it."""
