"""Findings about automations and sensors."""
