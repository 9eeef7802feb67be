"""An Oscar shop: its storefront, basket, checkout, account pages and dashboard."""

from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...install import from_pypi

PINS = (
    "django-oscar==4.2.1",
    "django==5.2.20",
    "django-haystack==3.4.0",
    "django-treebeard==7.0.3",
    "sorl-thumbnail==12.11.0",
    "whoosh==2.7.4",
)
TITLE = "(select title from catalogue_product where id = product_id) product"


class Oscar(SqliteApp):
    name = "oscar"
    tables: ClassVar = {
        "line": f"""select l.id, {TITLE}, quantity, status = 'Saved' saved
            from basket_line l join basket_basket b on b.id = basket_id""",
        "coupon": """select b.id, code
            from basket_basket_vouchers b join voucher_voucher v on v.id = voucher_id""",
        "wish": f"select id, {TITLE} from wishlists_line",
        "alert": f"select id, {TITLE}, status from customer_productalert",
        "review": f"select id, {TITLE}, title, score, body from reviews_productreview",
        "address": """select id, line1, first_name, last_name, line4 city, postcode, country_id country,
            is_default_for_shipping, is_default_for_billing from address_useraddress""",
        "user": "select id, email, first_name, last_name, password from auth_user",
        "order": """select id, number, status,
            (select line1 from order_shippingaddress where id = shipping_address_id) street,
            (select group_concat(message) from order_ordernote
                where order_id = order_order.id and note_type != 'System') notes
            from order_order""",
        "product": """select p.id, title, is_public, price, num_in_stock stock
            from catalogue_product p left join partner_stockrecord on product_id = p.id""",
        "category": "select id, name from catalogue_category",
        "voucher": "select id, code, end_datetime from voucher_voucher",
    }

    def command(self, port):
        return [from_pypi(self.name, *PINS), self.source / "server.py", port, PASSWORD]

    def sign_in(self, page, user):
        page.goto("accounts/login/")
        page.fill("#id_login-username", f"{user}@example.org")
        page.fill("#id_login-password", PASSWORD)
        page.click("[name=login_submit]")
        page.wait_for_url(lambda url: "login" not in url)
        page.context.clear_cookies(name="messages")
