"""From files and from Cellar to a corpus."""
