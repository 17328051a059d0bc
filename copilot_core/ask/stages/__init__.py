"""The stages of the pipeline, from 0 to 5."""
