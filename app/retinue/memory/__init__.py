"""What agents remember, and the indexes that find it again."""
