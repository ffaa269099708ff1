"""What the tests share: drivers for the window and its devices, network fixtures, and positions."""
