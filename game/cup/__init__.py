"""The Cup, and what each person has earned: stars, stickers and ratings."""
