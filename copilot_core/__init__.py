"""The Home CoPilot sidecar. Its Python API is in `copilot_core.copilot`."""
