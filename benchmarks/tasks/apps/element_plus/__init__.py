"""A customer list in Simplified Chinese, put together from Element Plus's stock components."""

import shutil
from itertools import product
from typing import ClassVar

from ...app import StorageApp
from ...hosting import static_server
from ...install import from_npm

NAMES = ["".join(n) for n in product(("华信", "华新", "远航", "明德", "蓝海"), ("科技", "贸易", "物流"))]
CUSTOMERS = [
    {
        "id": n + 1,
        "name": name,
        "contact": ("张伟", "李娜", "王芳", "刘洋", "陈静")[n % 5],
        "phone": f"1380000{1000 + n}",
        "city": ("北京", "上海", "深圳", "杭州")[n % 4],
        "level": "普通",
        "active": True,
        "orders": 3 if name == "远航科技" else 0,
    }
    for n, name in enumerate(["Acme Ltd", "Acme Labs", *NAMES])
]


class ElementPlus(StorageApp):
    name = "element-plus"
    ready = ".el-table__row"
    key = "crm"
    seed: ClassVar = {"customers": CUSTOMERS}

    def command(self, port):
        modules = from_npm(self.name, "vue@3.5.48", "element-plus@2.14.9")
        (self.folder / "modules").symlink_to(modules)
        for name in ("index.html", "page.js"):
            shutil.copy(self.source / name, self.folder)
        return static_server(self.folder, port)
