"""Django's stock admin over its users and groups and a small shop."""

from typing import ClassVar

from ...app import PASSWORD, SqliteApp
from ...install import from_pypi


class DjangoAdmin(SqliteApp):
    name = "django"
    home = "admin/"
    tables: ClassVar = {
        "user": """select id, username, first_name, last_name, email, password, is_active, is_staff,
            is_superuser, (select group_concat(group_id) from auth_user_groups where user_id = u.id) groups,
            (select count(*) from auth_user_user_permissions where user_id = u.id) permissions
            from auth_user u""",
        "group": """select id, name,
            (select count(*) from auth_group_permissions where group_id = g.id) permissions
            from auth_group g""",
        "supplier": "select * from shop_supplier",
        "product": """select p.id, p.name, sku, price, stock, on_sale, s.name supplier
            from shop_product p left join shop_supplier s on s.id = supplier_id""",
        "order": "select * from shop_order",
    }

    def command(self, port):
        return [from_pypi(self.name, "django==5.2.20"), self.source / "server.py", port, PASSWORD]

    def sign_in(self, page, user):
        page.goto("login/")
        page.fill("#id_username", user)
        page.fill("#id_password", PASSWORD)
        page.click("[type=submit]")
        page.wait_for_selector("#user-tools")
