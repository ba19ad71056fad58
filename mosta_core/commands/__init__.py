"""One module for each `mosta` command. Each defines `command` and imports its work late."""
