"""Manuals and papers: read, cut into chunks, searched, quoted, and checked against criteria."""
