"""Searches, Deals and dropped piles."""
