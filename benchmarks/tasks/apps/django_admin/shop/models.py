from django.db import models


class Supplier(models.Model):
    name = models.CharField(max_length=80, unique=True)
    email = models.EmailField(blank=True)
    city = models.CharField(max_length=80, blank=True)

    def __str__(self):
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=80)
    sku = models.CharField("SKU", max_length=20, unique=True)
    price = models.DecimalField(max_digits=8, decimal_places=2)
    stock = models.PositiveIntegerField(default=0)
    on_sale = models.BooleanField(default=False)
    supplier = models.ForeignKey(Supplier, models.PROTECT, null=True, blank=True)

    def __str__(self):
        return self.name


class Order(models.Model):
    number = models.CharField(max_length=20, unique=True)
    customer = models.CharField(max_length=80)
    status = models.CharField(max_length=20, choices={s: s for s in ("New", "Paid", "Shipped", "Cancelled")})
    notes = models.TextField(blank=True)

    def __str__(self):
        return self.number
