"""Muster for assistants: an MCP server, and a skill that teaches the command line."""
