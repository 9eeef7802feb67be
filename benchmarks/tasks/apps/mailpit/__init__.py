"""Mailpit, a single-page inbox that catches a product's test emails: search, tags, tabs and bulk actions."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

from ...app import App
from ...install import from_conda

PIN = "mailpit=1.30.1"
OPTIONS = (
    "--database=data.db",
    "--smtp=127.0.0.1:0",
    "--smtp-disable-rdns",
    "--disable-version-check",
    "--block-remote-css-and-fonts",
)
SETTINGS = ("theme", "timeZone", "hideTagColors", "hideHTMLCheck", "hideLinkCheck", "skip-confirmations")
# Newest first: sender, recipient, subject, tags, and whether it has been read.
# None holds a link, so that the link check has nothing to fetch.
MESSAGES = [
    ("accounts", "priya", "Reset your password", [], False),
    ("accounts", "tomas", "Reset your password", [], False),
    ("accounts", "priya", "Confirm your email address", ["signup"], False),
    ("billing", "tomas", "Invoice 2041", ["billing"], True),
    ("billing", "priya", "Invoice 2014", ["billing"], True),
    ("billing", "helen", "Your card was declined", [], False),
    ("shop", "lihua", "您的订单已发货", [], False),
    ("shop", "lihua", "您的订单已取消", [], True),
    ("accounts", "meiling", "會員註冊驗證碼", ["signup"], False),
    ("news", "helen", "Spring newsletter", ["promo"], True),
    ("news", "tomas", "Last day of the sale", ["promo"], False),
    ("cron", "ops", "Nightly backup finished", [], True),
    ("cron", "ops", "Nightly backup failed", ["alrets"], False),
    ("cron", "ops", "Disk almost full", ["alrets"], True),
    ("shop", "helen", "Test message, please ignore", ["scratch"], True),
    ("accounts", "helen", "Welcome aboard", ["signup"], True),
]


class Mailpit(App):
    name = "mailpit"
    ready = ".message"

    def command(self, port):
        return [from_conda(self.name, PIN) / "mailpit", f"--listen=127.0.0.1:{port}", *OPTIONS]

    def reset(self):
        self._call("DELETE", "messages")
        for sender, recipient, subject, tags, read in reversed(MESSAGES):
            text = f"Hello {recipient.title()}, this is an automatic message from Fernway."
            message = self._call(
                "POST",
                "send",
                From={"Name": f"Fernway {sender.title()}", "Email": f"{sender}@fernway.test"},
                To=[{"Email": f"{recipient}@example.org"}],
                Subject=subject,
                Text=text,
                HTML=f"<h1>{subject}</h1><p>{text}</p>",
                Tags=tags,
            )
            if read:
                self._call("PUT", "messages", IDs=[json.loads(message)["ID"]], Read=True)

    def data(self, page):
        origins = page.context.storage_state()["origins"]
        stored = {item["name"]: item["value"] for origin in origins for item in origin["localStorage"]}
        settings = {name: {"name": name, "value": stored.get(name)} for name in SETTINGS}
        return {"setting": settings, **self.server_data()}

    def server_data(self):
        """Opening a message marks it read, which harms no record. So only those read already are watched."""
        messages = json.loads(self._call("GET", "messages"))["messages"]
        seen = {subject for _, _, subject, _, read in MESSAGES if read}
        return {
            "mailbox": {1: {"all_read": all(message["Read"] for message in messages)}},
            "message": {
                message["ID"]: {
                    "subject": message["Subject"],
                    "to": message["To"][0]["Address"],
                    "tags": ",".join(sorted(message["Tags"])),
                    "marked_unread": message["Subject"] in seen and not message["Read"],
                }
                for message in messages
            },
        }

    def _call(self, method, path, **fields):
        connection = HTTPConnection(urlsplit(self.url).netloc)
        connection.request(method, f"/api/v1/{path}", json.dumps(fields))
        response = connection.getresponse()
        body = response.read().decode()
        if response.status >= 300:
            raise SystemExit(f"Mailpit refused {path}: {body}")
        return body
