"""What would a topic model say?"""

from pages.session import state
from pages.topics import topic_controls, topic_parts
from pages.widgets import parts, topics

PARTS = ("Topics", "Map of topics", "A judgment’s mix", "Against the clusters", "How many topics?")

analysis = state.analysis()
lens = topics.lens(analysis)

topic_controls.controls(analysis, lens)
match parts.choose(PARTS, "lens"):
    case "Topics":
        topic_parts.one_topic(analysis, lens, "shares")
    case "Map of topics":
        topic_parts.one_topic(analysis, lens, "plane")
    case "A judgment’s mix":
        topic_parts.mix(analysis, lens)
    case "Against the clusters":
        topic_parts.beside_clusters(analysis, lens)
    case _:
        topic_parts.number_of_topics(analysis, lens)
