"""Tables and reports to hand over."""
