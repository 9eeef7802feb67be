from django.contrib import admin

from .models import Order, Product, Supplier

admin.site.register(Supplier, list_display=["name", "city", "email"], ordering=["name"])
admin.site.register(
    Product,
    list_display=["name", "sku", "price", "stock", "on_sale"],
    list_filter=["on_sale"],
    search_fields=["name", "sku"],
    ordering=["name"],
    list_per_page=20,
)
admin.site.register(
    Order,
    list_display=["number", "customer", "status"],
    list_filter=["status"],
    search_fields=["number", "customer"],
)
