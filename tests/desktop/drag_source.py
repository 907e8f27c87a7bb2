"""A window at the top right from which the file named on the command line can be dragged.

Its title is "Welcome" while the window under the pointer would take the file.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, Gtk  # noqa: E402

button = Gtk.Button(label="Drag me")
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
button.drag_source_add_uri_targets()
uris = [Path(sys.argv[1]).as_uri()]
button.connect("drag-data-get", lambda _button, _context, data, *_: data.set_uris(uris))
window = Gtk.Window(title="Drag source", default_width=160, default_height=160, child=button)
button.connect("drag-begin", lambda _button, drag: drag.connect(
    "action-changed", lambda _drag, action: window.set_title("Welcome" if action else "Drag source")))
window.move(1180, 10)
window.show_all()
Gtk.main()
