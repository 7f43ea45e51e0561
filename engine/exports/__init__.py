"""Runs and plans as JSON, spreadsheets and calendar files."""
