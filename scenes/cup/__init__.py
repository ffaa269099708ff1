"""The pages of the Cup, and the album of stickers."""
