"""Starting the window, its main loop, and the commands that open it."""
