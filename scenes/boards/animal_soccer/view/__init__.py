"""The view of the field, and the bars above and below it."""
