"""Reading numbers, money, time and mood in Chinese and English."""
