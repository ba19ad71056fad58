"""The My draft page."""
