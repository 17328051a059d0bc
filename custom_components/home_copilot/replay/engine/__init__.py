"""Runs one automation on Home Assistant's own engine, in a process with a virtual clock and no real device.

It is started as `python -m engine`, so it imports nothing else of the integration. It changes Home
Assistant's classes as it likes, since that process is thrown away. The integration imports only `spans`,
`nodes` and `traces`, which change nothing.
"""
