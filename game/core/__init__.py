"""The contracts that every game meets, and the tools that they share."""
