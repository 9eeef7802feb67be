"""Seed data.db in the current folder and serve it: server.py PORT."""

import sys
from itertools import product
from pathlib import Path

from flask import Flask, request
from flask_admin import Admin
from flask_admin.contrib.sqla import ModelView
from flask_babel import Babel
from flask_sqlalchemy import SQLAlchemy

db = SQLAlchemy()


class Department(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String(80), unique=True, nullable=False)
    budget = db.Column(db.Integer)

    def __str__(self):
        return self.name


class Employee(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String(80), nullable=False)
    email = db.Column(db.String(80), unique=True, nullable=False)
    job_title = db.Column(db.String(80))
    salary = db.Column(db.Integer)
    remote = db.Column(db.Boolean, default=False)
    department_id = db.Column(db.ForeignKey(Department.id))
    department = db.relationship(Department)


class Office(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    city = db.Column(db.String(80), nullable=False)
    desks = db.Column(db.Integer)


class EmployeeView(ModelView):
    column_list = ("name", "email", "job_title", "department", "remote")
    column_searchable_list = ("name", "email")
    column_filters = ("job_title", "remote")


class OfficeView(ModelView):
    can_delete = False


def seed():
    departments = [
        Department(name=n, budget=50000) for n in ("Sales", "Sales Operations", "Finance", "Legal", "Design")
    ]
    names = [
        " ".join(n)
        for n in product(("Anna", "Hanna", "Jon", "Joan", "Ravi", "Yusuf"), ("Berg", "Diaz", "Kim", "Novak"))
    ]
    db.session.add_all(departments)
    for n, name in enumerate(["王小明", "王晓明", "陳怡君", *names]):
        title = ("Analyst", "Manager", "Assistant")[n % 3]
        db.session.add(
            Employee(
                name=name,
                email=f"staff{n + 1}@example.test",
                job_title=title,
                salary=40000 + 500 * n,
                department=departments[n % 3],
            )
        )
    db.session.add_all(
        Office(city=city, desks=desks) for city, desks in [("Lisbon", 30), ("Oslo", 12), ("Taipei", 45)]
    )
    db.session.commit()


if __name__ == "__main__":
    app = Flask(__name__)
    app.config.update(
        SECRET_KEY="benchmark", SQLALCHEMY_DATABASE_URI=f"sqlite:///{Path('data.db').resolve()}"
    )
    db.init_app(app)
    Babel(app, locale_selector=lambda: request.accept_languages.best_match(["en", "zh_CN", "zh_TW"]))
    admin = Admin(app, name="Staff directory")
    admin.add_view(EmployeeView(Employee, db, name="Employees"))
    admin.add_view(ModelView(Department, db, name="Departments", category="Company"))
    admin.add_view(OfficeView(Office, db, name="Offices", category="Company"))
    with app.app_context():
        db.create_all()
        seed()
    app.run("127.0.0.1", int(sys.argv[1]))
