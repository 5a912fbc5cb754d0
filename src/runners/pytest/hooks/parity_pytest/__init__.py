"""What must happen inside Python to record the lines of each pytest file."""
