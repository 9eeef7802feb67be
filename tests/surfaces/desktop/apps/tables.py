"""A GTK 3 window with a spreadsheet that is only drawn, as Gnumeric's is, or else with a big table."""

import json
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk  # noqa: E402

file, title, kind = sys.argv[1:]
cells, current = {"A1": "Item", "B2": "3", "C1": "locked"}, "A1"
window = Gtk.Window(title=title, default_width=600, default_height=400)
window.connect("destroy", Gtk.main_quit)
name_box, bar, grid = Gtk.Entry(text=current), Gtk.Entry(text=cells[current]), Gtk.Layout(can_focus=True)


def go_to(address):
    global current
    current = address
    name_box.set_text(address)
    bar.set_text(cells.get(address, ""))
    grid.grab_focus()
    Path(file + ".new").write_text(json.dumps(cells))
    Path(file + ".new").replace(file)


def enter(text):
    cells[current] = text
    go_to(f"{current[0]}{int(current[1:]) + 1}")


def on_key(_, event):
    if event.string.isprintable() and event.string and current == "C1":
        box = Gtk.MessageDialog(transient_for=window, text="This cell is locked", buttons=Gtk.ButtonsType.OK)
        box.run()
        box.destroy()
    elif event.string.isprintable() and event.string:
        bar.set_text(event.string)
        bar.grab_focus_without_selecting()
        bar.set_position(-1)
    elif event.string == "\r":
        enter(cells.get(current, ""))
    return True


if kind == "sheet":
    name_box.connect("activate", lambda _: go_to(name_box.get_text()))
    bar.connect("activate", lambda _: enter(bar.get_text()))
    grid.connect("key-press-event", on_key)
    line, page = Gtk.Box(), Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
    line.add(name_box)
    line.add(bar)
    page.add(line)
    page.pack_start(grid, True, True, 0)
    window.add(page)
    go_to(current)
else:
    store = Gtk.ListStore(*[str] * 40)
    for row in range(400):
        store.append([f"r{row}c{column}" for column in range(40)])
    table, pane = Gtk.TreeView(model=store), Gtk.ScrolledWindow()
    for column in range(40):
        table.append_column(Gtk.TreeViewColumn(f"Column {column}", Gtk.CellRendererText(), text=column))
    where = (Gtk.TreePath(300), table.get_column(30), True, 0.5, 0.5)
    GLib.idle_add(lambda: table.scroll_to_cell(*where) or go_to(current), priority=GLib.PRIORITY_LOW)
    pane.add(table)
    window.add(pane)
window.show_all()
Gtk.main()
