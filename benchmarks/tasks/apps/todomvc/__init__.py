"""TodoMVC's plain JavaScript example, which keeps its list in localStorage."""

from typing import ClassVar

from ...app import StorageApp
from ...hosting import static_server
from ...install import from_npm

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


class TodoMVC(StorageApp):
    name = "todomvc"
    ready = "#todo-list li"
    key = "todos-vanillajs"
    seed: ClassVar = {
        "todos": [
            {"id": n, "title": title, "completed": done} for n, (title, done) in enumerate(TODOS.items(), 1)
        ]
    }

    def command(self, port):
        # The example loads its analytics only on its makers' own host.
        return static_server(from_npm(self.name, "todomvc@0.1.1") / "todomvc/examples/vanillajs", port)
