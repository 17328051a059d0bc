"""When appliances ran: found in their power or their own states, and kept."""
