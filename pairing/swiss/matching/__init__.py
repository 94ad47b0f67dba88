"""Perfect matchings in graphs whose sets of vertices are the bits of an integer."""
