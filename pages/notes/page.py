"""What have I noted, and what do I hand over?"""

from pages.notes import notes
from pages.session import state
from pages.widgets import basket, parts, text

analysis, clusters = state.analysis(), state.clusters()

text.title("Notes")
match parts.choose(["Reading lists", "Basket", "Notes on judgments", "All edits", "Tables"]):
    case "Reading lists":
        notes.reading_lists(analysis, clusters)
    case "Basket":
        basket.show(analysis)
    case "Notes on judgments":
        notes.notes(analysis)
    case "All edits":
        notes.history(analysis, clusters)
    case _:
        notes.tables(analysis, clusters)
