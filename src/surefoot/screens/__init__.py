"""Recognising what screens are made of: labels, forms, rows, sign-in walls."""
