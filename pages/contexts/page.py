"""In which senses is a provision used?"""

from mosta_core.citations.names import path_name
from pages.contexts import contexts
from pages.session import state
from pages.widgets import picker, text

analysis = state.analysis()

path = picker.provision(analysis)
text.title(f"Contexts of {path_name(path)}")
contexts.show(analysis, path)
