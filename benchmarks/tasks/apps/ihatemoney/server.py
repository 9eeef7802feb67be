"""Seed a shared flat's bills in the current folder and serve them: server.py PORT PASSWORD."""

import sys
from datetime import date
from pathlib import Path

from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.models import Bill, Person, Project, db
from ihatemoney.run import create_app
from werkzeug.security import generate_password_hash

SHARERS = ("Amara", "Ben", "Chloe", "小林")
BILLS = [
    (date(2026, 2, 2), "Internet February", 40, "Ben"),
    (date(2026, 2, 9), "Groceries", 86.4, "Amara"),
    (date(2026, 2, 14), "火锅", 120, "小林"),
    (date(2026, 2, 20), "Electricity", 132, "Chloe"),
    (date(2026, 3, 2), "Internet March", 40, "Ben"),
    (date(2026, 3, 7), "Groceries", 54.2, "Chloe"),
    (date(2026, 3, 11), "Cinema tickets", 48, "Amara"),
    (date(2026, 3, 15), "電鍋", 64, "小林"),
    (date(2026, 3, 21), "Plumber", 180, "Amara"),
]


class Settings:
    SQLALCHEMY_DATABASE_URI = f"sqlite:///{Path('data.db').resolve()}"
    SECRET_KEY = "benchmark"
    SESSION_COOKIE_SECURE = False
    MAIL_SUPPRESS_SEND = True
    RATELIMIT_ENABLED = False


def seed(password):
    project = Project(
        id="flat",
        name="Maple Street flat",
        password=generate_password_hash(password),
        contact_email="amara@example.org",
        default_currency="XXX",
    )
    people = {name: Person(name=name, project=project) for name in (*SHARERS, "Benedict")}
    db.session.add_all([project, *people.values()])
    db.session.commit()
    owers = [people[name] for name in SHARERS]
    for day, what, amount, payer in BILLS:
        bill = Bill(
            amount=amount,
            date=day,
            what=what,
            payer_id=people[payer].id,
            owers=owers,
            original_currency="XXX",
            project_default_currency="XXX",
        )
        db.session.add(bill)
    db.session.commit()


if __name__ == "__main__":
    # The app would ask a web service for these.
    CurrencyConverter.get_rates = lambda self: {"XXX": 1, "USD": 1, "EUR": 0.9, "GBP": 0.8, "CNY": 7}
    app = create_app(Settings, instance_path=str(Path.cwd()))
    with app.app_context():
        seed(sys.argv[2])
    app.run("127.0.0.1", int(sys.argv[1]))
