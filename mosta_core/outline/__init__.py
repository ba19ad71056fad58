"""An outline of the law: nested headings, and the evidence that a judgment falls under one."""
