"""Seed data.db in the current folder and serve it: server.py PORT PASSWORD."""

import sys
from itertools import product

import stock
from django.core.management import call_command

urlpatterns = []


def configure():
    stock.configure(
        {"NAME": "data.db"},
        ["shop"],
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        # Sessions in cookies outlive a reset of the database.
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        AUTH_PASSWORD_VALIDATORS=[{"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}],
    )


def seed(password):
    from django.contrib.auth.models import Group, Permission, User
    from shop.models import Order, Product, Supplier

    User.objects.create_superuser("admin", "admin@example.test", password)
    viewer = User.objects.create_user("viewer", "viewer@example.test", password, is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    for name in ("maria", "mariana", "tom.baker", "tom.barker", "li.wei", "li.wen"):
        User.objects.create_user(name, f"{name}@example.test", password)
    for name in ("Editors", "Support", "Support leads"):
        Group.objects.create(name=name)
    suppliers = [
        Supplier.objects.create(name=name, city=city)
        for name, city in [("Northwind", "Leeds"), ("Northwind Foods", "York"), ("Acme Metals", "Derby")]
    ]
    goods = product(
        ("Bamboo", "Ceramic", "Copper", "Glass", "Steel", "Walnut"), ("Bowl", "Kettle", "Mug", "Tray")
    )
    for n, words in enumerate(goods):
        Product.objects.create(
            name=" ".join(words),
            sku=f"K-{100 + n}",
            price=8 + n,
            stock=5 + 3 * n,
            supplier=suppliers[n % 2 * 2],
        )
    customers = ("Ada Byrne", "Omar Haddad", "Grace Lin", "Omar Hassan", "Ben Okafor", "Ines Costa")
    for n, customer in enumerate(customers):
        Order.objects.create(
            number=f"SO-{1041 + n}", customer=customer, status=("Paid", "New", "Shipped")[n % 3]
        )


if __name__ == "__main__":
    configure()
    from django.contrib import admin
    from django.urls import path

    urlpatterns.append(path("admin/", admin.site.urls))
    call_command("migrate", run_syncdb=True, verbosity=0)
    seed(sys.argv[2])
    call_command("runserver", f"127.0.0.1:{sys.argv[1]}", "--noreload", "--insecure")
