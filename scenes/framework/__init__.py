"""What a scene is, what it may use, and the manager that stacks scenes."""
