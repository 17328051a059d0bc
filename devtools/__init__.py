"""Runs a real Home Assistant and a real sidecar on loopback, for the demo and the tests."""
