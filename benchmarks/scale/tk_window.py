"""A counter in a window that fills the monitor. Tk has no accessibility tree."""

import tkinter as tk
from itertools import count

if __name__ == "__main__":
    window, clicks = tk.Tk(), count(1)
    window.title("Counter")
    window.option_add("*Font", "Sans 12")
    label = tk.Label(text="Added: 0")
    button = tk.Button(text="Add one", command=lambda: label.configure(text=f"Added: {next(clicks)}"))
    for widget in (button, label, tk.Label(text="Your code is K7-4821")):
        widget.pack(pady=10)
    window.attributes("-zoomed", True)
    window.mainloop()
