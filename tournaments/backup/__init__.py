"""All data, or one club's, in one file that either database and every later version can read."""
