"""Our embeds in real blogging programs, on loopback only. Run with `make blogs`."""
