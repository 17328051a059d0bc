"""Replays an automation on the recorded past."""
