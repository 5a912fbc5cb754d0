"""Runs one pytest file again and again, each time with another fault in a source."""
