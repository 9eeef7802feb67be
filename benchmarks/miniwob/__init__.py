"""MiniWoB++ under BrowserGym's protocol. names.txt lists the 125 tasks that BrowserGym uses."""
