"""Test code that several areas share."""
