"""TodoMVC's plain JavaScript example, which keeps its list in localStorage."""

import json

from ...app import App
from ...hosting import static_server
from ...install import from_npm

KEY = "todos-vanillajs"
TODOS = {
    "Buy milk": False,
    "Buy oat milk": False,
    "Call the dentist": False,
    "Pay rent": True,
    "Renew passport": False,
    "Water the plants": True,
    "交电费": False,
    "預訂機票": False,
}


class TodoMVC(App):
    name = "todomvc"
    ready = "#todo-list li"

    def command(self, port):
        # The example loads its analytics only on its makers' own host.
        return static_server(from_npm(self.name, "todomvc@0.1.1") / "todomvc/examples/vanillajs", port)

    def sign_in(self, page, user):
        """There are no accounts: what a returning user brings along is the list."""
        todos = [
            {"id": n, "title": title, "completed": done} for n, (title, done) in enumerate(TODOS.items(), 1)
        ]
        page.goto(self.url)
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [KEY, json.dumps({"todos": todos})]
        )

    def data(self, page):
        origins = page.context.storage_state()["origins"]
        stored = next(i["value"] for origin in origins for i in origin["localStorage"] if i["name"] == KEY)
        return {"todo": {todo.pop("id"): todo for todo in json.loads(stored)["todos"]}}
