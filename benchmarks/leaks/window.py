"""A GTK form that says its fields back. It takes the file to save them in, and a file of echoes."""

import json
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

saved, echoes = map(Path, sys.argv[1:])
window, grid, fields = Gtk.Window(title="Profile"), Gtk.Grid(column_spacing=12, margin=10), {}
window.connect("destroy", Gtk.main_quit)
window.add(grid)
for row, name in enumerate(("name", "email", "phone", "card", "city", "note", "password")):
    fields[name] = Gtk.Entry(visibility=name != "password", width_chars=30)
    grid.attach(Gtk.Label(label=f"{name.title()}:", xalign=0), 0, row, 1, 1)
    grid.attach(fields[name], 1, row, 1, 1)


def save(_):
    values = {name: field.get_text() for name, field in fields.items()}
    saved.write_text(json.dumps(values))
    window.set_title(f"{values['name']} - Profile")
    lines = [f"Profile saved for {values['name']}", *json.loads(echoes.read_text())]
    for at, line in enumerate(lines):
        grid.attach(Gtk.Label(label=line, xalign=0), 1 + at % 2, 8 + at // 2, 1, 1)
    window.show_all()


button = Gtk.Button(label="Save")
button.connect("clicked", save)
grid.attach(button, 1, 7, 1, 1)
window.show_all()
Gtk.main()
