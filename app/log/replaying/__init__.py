"""Logged packages decided again, under the scheme of their day or another."""
