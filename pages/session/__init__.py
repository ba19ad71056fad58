"""One browser tab: who is there, and the view."""
