from copilot_core.cli import main

main()
