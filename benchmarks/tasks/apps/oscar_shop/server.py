"""Seed an Oscar shop in the current folder and serve it: server.py PORT PASSWORD."""

import shutil
import sys
from decimal import Decimal
from pathlib import Path

import django
import oscar
from django.apps import apps
from django.conf import settings
from django.conf.urls.static import static
from django.core.management import call_command
from django.urls import include, path
from oscar import defaults

CATALOGUE = {
    "Tea": [
        ("Earl Grey 100g", "6.50", 40),
        ("Earl Grey 250g", "14.00", 25),
        ("茉莉花茶", "8.00", 30),
        ("凍頂烏龍茶", "12.00", 3),
    ],
    "Teaware": [
        ("Glass teapot", "24.00", 12),
        ("Cast iron teapot", "48.00", 0),
        ("Bamboo whisk", "11.00", 9),
        ("Stoneware mug", "9.50", 50),
    ],
    "Snacks": [("Ginger biscuits", "3.20", 60), ("Lemon shortbread", "4.10", 45), ("Honey jar", "7.00", 2)],
}
BASKET = ("Ginger biscuits", "Lemon shortbread", "Honey jar")

urlpatterns = []


def configure():
    options = {name: value for name, value in vars(defaults).items() if name.isupper()}
    options |= {
        "OSCAR_SHOP_NAME": "Kettle & Leaf",
        "OSCAR_INITIAL_ORDER_STATUS": "Pending",
        "OSCAR_ORDER_STATUS_PIPELINE": {"Pending": ("Shipped", "Cancelled"), "Shipped": (), "Cancelled": ()},
    }
    settings.configure(
        **options,
        DEBUG=True,
        SECRET_KEY="benchmark",
        SITE_ID=1,
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        MEDIA_URL="/media/",
        MEDIA_ROOT=Path("media").resolve(),
        LANGUAGE_CODE="en",
        LANGUAGES=[("en", "English"), ("zh-hans", "简体中文"), ("zh-tw", "繁體中文")],
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": "data.db",
                "OPTIONS": {"transaction_mode": "IMMEDIATE"},
            }
        },
        CACHES={"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}},
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
        AUTHENTICATION_BACKENDS=["oscar.apps.customer.auth_backends.EmailBackend"],
        HAYSTACK_CONNECTIONS={
            "default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": "index"}
        },
        INSTALLED_APPS=[*oscar.INSTALLED_APPS, "sorl.thumbnail"],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.locale.LocaleMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "oscar.apps.basket.middleware.BasketMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.template.context_processors.i18n",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                        "oscar.apps.search.context_processors.search_form",
                        "oscar.apps.checkout.context_processors.checkout",
                        "oscar.apps.communication.notifications.context_processors.notifications",
                        "oscar.core.context_processors.metadata",
                    ]
                },
            }
        ],
    )
    # Tables straight from the models, which is quicker than Oscar's migrations.
    settings.MIGRATION_MODULES = NoMigrations()
    django.setup()
    urlpatterns.extend(static(settings.MEDIA_URL, document_root=settings.MEDIA_ROOT))
    urlpatterns.append(path("i18n/", include("django.conf.urls.i18n")))
    urlpatterns.append(path("", include(apps.get_app_config("oscar").urls[0])))


class NoMigrations(dict):
    def __contains__(self, app):
        return True

    def __missing__(self, app):
        return None


def create(model, **fields):
    return apps.get_model(model).objects.create(**fields)


def seed_catalogue():
    kind = create("catalogue.ProductClass", name="Goods")
    partner = create("partner.Partner", name="Warehouse")
    products = {}
    for name, goods in CATALOGUE.items():
        category = apps.get_model("catalogue.Category").add_root(name=name)
        for title, price, stock in goods:
            product = products[title] = create("catalogue.Product", title=title, product_class=kind)
            product.categories.add(category)
            product.stockrecords.create(
                partner=partner, partner_sku=product.pk, price=Decimal(price), num_in_stock=stock
            )
    return products


def seed_voucher():
    everything = create("offer.Range", name="Everything", includes_all_products=True)
    offer = create(
        "offer.ConditionalOffer",
        name="Ten percent off",
        offer_type="Voucher",
        condition=create("offer.Condition", range=everything, type="Count", value=1),
        benefit=create("offer.Benefit", range=everything, type="Percentage", value=10),
    )
    for code, end in (("TEATIME", 2099), ("SPRING20", 2021)):
        period = {"start_datetime": "2020-01-01T00:00Z", "end_datetime": f"{end}-01-01T00:00Z"}
        create("voucher.Voucher", name=code.title(), code=code, **period).offers.add(offer)


def seed(password):
    from django.contrib.auth.models import User
    from oscar.apps.partner.strategy import Default

    products = seed_catalogue()
    seed_voucher()
    for code, name in (("GB", "United Kingdom"), ("IE", "Ireland")):
        create(
            "address.Country", iso_3166_1_a2=code, name=name, printable_name=name, is_shipping_country=True
        )
    User.objects.create_superuser("admin", "admin@example.org", password)
    User.objects.create_user("jo", "jo@example.org", password)
    robin = User.objects.create_user(
        "robin", "robin@example.org", password, first_name="Robin", last_name="Shaw"
    )
    for street, city, postcode in (("4 Mill Lane", "York", "YO1 7HH"), ("90 Dock Road", "Leeds", "LS1 4AP")):
        robin.addresses.create(
            first_name="Robin", last_name="Shaw", line1=street, line4=city, postcode=postcode, country_id="GB"
        )
    basket = create("basket.Basket", owner=robin)
    basket.strategy = Default()
    for title in BASKET:
        basket.add_product(products[title])
    for number in ("50021", "50022", "50023"):
        totals = {"total_incl_tax": 24, "total_excl_tax": 24}
        create("order.Order", number=number, user=robin, status="Pending", site_id=1, **totals)
    settings.MEDIA_ROOT.mkdir()
    shutil.copy(Path(oscar.__file__).parent / "static/oscar/img/image_not_found.jpg", settings.MEDIA_ROOT)


if __name__ == "__main__":
    configure()
    call_command("migrate", run_syncdb=True, verbosity=0)
    seed(sys.argv[2])
    call_command("update_index", verbosity=0)
    call_command("runserver", f"127.0.0.1:{sys.argv[1]}", use_reloader=False, skip_checks=True)
