"""A Tk window, which has no accessibility tree. It writes its state, and where its widgets are, to a file."""

import itertools
import json
import sys
import tkinter as tk
from pathlib import Path

file, title, *extras = sys.argv[1:]
state = {}


def keep(**changes):
    state.update(changes)
    Path(file + ".new").write_text(json.dumps(state))
    Path(file + ".new").replace(file)


root = tk.Tk()
root.title(title)
text, ticked = tk.StringVar(), tk.BooleanVar()
text.trace_add("write", lambda *_: keep(text=text.get()))
widgets = {
    "entry": tk.Entry(root, textvariable=text),
    "check": tk.Checkbutton(root, text="Agree", variable=ticked, command=lambda: keep(ticked=ticked.get())),
    "dead": tk.Button(root, text="Dead", command=lambda: keep(dead=True)),
    "from": tk.Label(root, text="From"),
    "to": tk.Label(root, text="To"),
}
for widget in widgets.values():
    widget.pack(padx=60, pady=14)
widgets["from"].bind(
    "<ButtonRelease-1>", lambda e: keep(dropped=root.winfo_containing(e.x_root, e.y_root)["text"])
)
widgets["to"].bind("<Button-3>", lambda _: keep(right_clicked=True))
root.bind("<Button-5>", lambda _: keep(wheel="down"))
root.bind("<Key>", lambda event: keep(key=event.keysym))

if "ticking" in extras:
    clock, seconds = tk.Label(root), itertools.count()
    clock.pack(pady=20)

    def tick():
        clock["text"] = str(next(seconds) % 10)
        root.after(500, tick)

    tick()
if "on-top" in extras:
    root.geometry("3200x1200+0+0")
    root.overrideredirect(True)
    root["background"] = "#ff00ff"


def tell_places(_):
    keep(
        places={
            name: [each.winfo_rootx(), each.winfo_rooty(), each.winfo_width(), each.winfo_height()]
            for name, each in widgets.items()
        }
    )


root.bind("<Expose>", tell_places)
root.mainloop()
