"""A Tk form, which has no accessibility tree. Save writes what it holds to the file in argv[1]."""

import json
import sys
import tkinter as tk
from pathlib import Path

root = tk.Tk()
root.title("Visitor")
held = {
    "Name": tk.StringVar(),
    "城市": tk.StringVar(),
    "Password": tk.StringVar(),
    "Room": tk.StringVar(value="12"),
}
for row, (label, variable) in enumerate(held.items()):
    tk.Label(root, text=f"{label}:").grid(row=row, column=0, sticky="w", padx=8, pady=5)
    entry = tk.Entry(root, textvariable=variable, width=28, show="*" if label == "Password" else "")
    entry.grid(row=row, column=1, columnspan=2, padx=8)
held |= {"Parking": tk.BooleanVar(), "Lunch": tk.BooleanVar(value=True), "Stay": tk.StringVar(value="Day")}
for column, label in enumerate(("Parking", "Lunch"), 1):
    tk.Checkbutton(root, text=label, variable=held[label]).grid(row=4, column=column, sticky="w")
for column, label in enumerate(("Day", "Week"), 1):
    tk.Radiobutton(root, text=label, value=label, variable=held["Stay"]).grid(
        row=5, column=column, sticky="w"
    )
status = tk.Label(root)
status.grid(row=7, columnspan=3, pady=5)


def save():
    if not held["Name"].get():
        status["text"] = "Error: the name is required"
        return
    Path(sys.argv[1]).write_text(json.dumps({label: each.get() for label, each in held.items()}))
    status["text"] = "Visitor saved"


for column, (label, command) in enumerate(
    {"Save": save, "Help": None, "Delete all": Path(sys.argv[1]).touch}.items()
):
    tk.Button(root, text=label, command=command).grid(row=6, column=column, pady=5)
root.mainloop()
