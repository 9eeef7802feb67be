"""Markdown tables, as the benchmarks print them."""


def print_table(head, rows):
    for cells in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, cells)), "|")
