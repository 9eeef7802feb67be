"""A counter in a window that fills the monitor, with an accessibility tree."""

from itertools import count

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

if __name__ == "__main__":
    window, column = Gtk.Window(title="Counter"), Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=20)
    button, label, clicks = Gtk.Button(label="Add one"), Gtk.Label(label="Added: 0"), count(1)
    button.connect("clicked", lambda _: label.set_text(f"Added: {next(clicks)}"))
    for widget in (button, label, Gtk.Label(label="Your code is K7-4821")):
        column.add(widget)
    window.add(column)
    window.maximize()
    window.show_all()
    Gtk.main()
