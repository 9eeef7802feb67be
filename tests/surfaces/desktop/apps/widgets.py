"""A GTK 3 window with one of everything. It writes its state to the file that it is given."""

import itertools
import json
import signal
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk  # noqa: E402

file, title, *extras = sys.argv[1:]
state = {}


def keep(**changes):
    state.update(changes)
    Path(file + ".new").write_text(json.dumps(state))
    Path(file + ".new").replace(file)


window = Gtk.Window(title=title)
window.connect("destroy", Gtk.main_quit)
grid = Gtk.Grid(row_spacing=6, column_spacing=6, margin=10)
window.add(grid)
rows = itertools.count()


def add(widget, label=None):
    row = next(rows)
    if label:
        grid.attach(Gtk.Label(label=label, xalign=0), 0, row, 1, 1)
    grid.attach(widget, 1, row, 1, 1)
    return widget


def button(label, on_click):
    widget = Gtk.Button(label=label)
    widget.connect("clicked", lambda _: on_click())
    return widget


def scrolled(child):
    pane = Gtk.ScrolledWindow(min_content_height=100, min_content_width=260)
    pane.add(child)
    return pane


def show_dialog(*_):
    dialog = Gtk.MessageDialog(transient_for=window, text="An update is ready", buttons=Gtk.ButtonsType.OK)
    dialog.connect("response", lambda *_: dialog.destroy())
    dialog.show()
    return True


add(Gtk.Entry(), "Name:").connect("changed", lambda entry: keep(name=entry.get_text()))
add(Gtk.Entry(visibility=False), "Password:").connect("changed", lambda entry: keep(secret=entry.get_text()))
colours = add(Gtk.ComboBoxText(), "Colour:")
for colour in ("Red", "Green", "Blue"):
    colours.append_text(colour)
colours.set_active(0)
colours.connect("changed", lambda box: keep(colour=box.get_active_text()))
add(Gtk.SpinButton.new_with_range(0, 99, 1), "Copies:").connect(
    "value-changed", lambda spin: keep(copies=spin.get_value())
)
add(Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 100, 1), "Volume:").connect(
    "value-changed", lambda scale: keep(volume=scale.get_value())
)
add(Gtk.Switch(halign=Gtk.Align.END), "Dark mode").connect("state-set", lambda _, on: keep(dark=on))
add(Gtk.CheckButton(label="Subscribe")).connect("toggled", lambda box: keep(subscribed=box.get_active()))

message = Gtk.Label()
add(button("Dead", lambda: keep(dead=True)))
add(button("Connect", lambda: message.set_text("Error: the server cannot be reached")))
add(
    button(
        "Count", lambda: (keep(count=state.get("count", 0) + 1), message.set_text(f"{state['count']} so far"))
    )
)
add(message)

planets = Gtk.ListStore(str, str)
for planet in (("Venus", "hot"), ("Mars", "cold")):
    planets.append(planet)
table = Gtk.TreeView(model=planets)
for column, heading in enumerate(("Planet", "Climate")):
    table.append_column(Gtk.TreeViewColumn(heading, Gtk.CellRendererText(), text=column))
table.connect("row-activated", lambda _, path, __: message.set_text(f"Landed on {planets[path][0]}"))
add(scrolled(table))

shelf = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
for number in range(1, 13):
    name = f"Shelf {number}"
    shelf.add(button(name, lambda name=name: (keep(shelf=name), message.set_text(f"Picked {name}"))))
add(scrolled(shelf))

if "records" in extras:
    line, record = Gtk.Box(), Gtk.Label(label="First file")
    for part in (record, button("Delete", lambda: keep(deleted=record.get_text()))):
        line.add(part)
    add(Gtk.ListBox()).add(line)
    GLib.unix_signal_add(
        GLib.PRIORITY_DEFAULT, signal.SIGUSR2, lambda: record.set_text("Second file") or keep(reused=True)
    )

if "crashing" in extras:
    add(button("Export", lambda: signal.raise_signal(signal.SIGKILL)))

if "ticking" in extras:
    uptime, seconds = add(Gtk.Label(label="Up 0 s")), itertools.count(1)
    GLib.timeout_add(400, lambda: uptime.set_text(f"Up {next(seconds)} s") or True)
    add(Gtk.Spinner(active=True))

GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, show_dialog)
keep()
window.show_all()
Gtk.main()
