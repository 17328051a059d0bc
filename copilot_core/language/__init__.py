"""All English and German wording, as data, and the means to read and write with it."""
