"""A GTK order form. It takes a file, to which each order adds a line once it has been worked on a while."""

import sys
import time

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402


def send(_):
    time.sleep(0.3)
    with open(sys.argv[1], "a") as orders:  # noqa: PTH123
        print(name.get_text(), file=orders)
    news.set_text("Order received")


window, box = Gtk.Window(title="Orders"), Gtk.Box(spacing=8, margin=20)
name, button, news = Gtk.Entry(), Gtk.Button(label="Send order"), Gtk.Label(width_chars=20)
for widget in (Gtk.Label(label="Name:"), name, button, news):
    box.add(widget)
button.connect("clicked", send)
window.connect("destroy", Gtk.main_quit)
window.add(box)
window.show_all()
Gtk.main()
