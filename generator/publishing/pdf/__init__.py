"""Zines and anthologies, set in pages and imposed on sheets."""
