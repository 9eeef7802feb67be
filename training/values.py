"""Makes up names and values, so that the reader cannot learn a span by heart."""

from __future__ import annotations

import string
from random import Random

_GIVEN = """
Ada Amir Ana Ben Bo Carla Chidi Dev Elena Emil Farah Grace Hana Ian Ines Jack Joy Kai Lars Leila Liam Luz
Mark Maya Mei Nia Noor Olga Omar Pat Priya Quinn Raj Rosa Sam Sven Tess Tom Uma Vera Will Xavier Yuki Zoe
""".split()  # noqa: SIM905
_FAMILY = """
Abbott Baker Brown Castro Chen Diaz Evans Fischer Gupta Hall Ito Jones Khan Lee Long Moreau Novak O'Neil
Okafor Park Price Reyes Rossi Silva Smith Stone Tanaka Turner Varga Weber Wong Young
""".split()  # noqa: SIM905
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹"
    "彭曾肖田董潘袁于蒋蔡余杜叶程苏魏吕丁任沈方白金"
)
_CHARACTERS = (
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超兰霞平刚华新文建国小海峰雪梅晨宇欣怡子涵思远一成为中和向上开来天安"
)
_CITIES = ["北京", "上海", "深圳", "杭州", "成都", "南京", "武汉", "西安", "台北", "香港"]
_TRADES = ["科技", "贸易", "物流", "有限公司", "集团", "分公司", "仓库", "门店", "项目", "小组"]
_DOMAINS = ("example.com", "example.org", "corp.test", "mail.example.net", "acme.io")
_EXTENSIONS = ("txt", "pdf", "csv", "png", "md", "py", "xlsx", "json", "docx")


def person(random: Random, han: bool) -> str:
    if han:
        name = "".join(random.choices(_CHARACTERS, k=random.choice((1, 2, 2))))
        if random.random() < 0.7:
            return random.choice(_SURNAMES) + name
        return random.choice(_CITIES) + name + random.choice(_TRADES)
    given, family = random.choice(_GIVEN), random.choice(_FAMILY)
    return random.choice(
        (given, given.lower(), f"{given} {family}", f"{given} {family}", f"{given}.{family}".lower())
    )


def identifier(random: Random, words: list[str]) -> str:
    """`words` are a few ordinary English words to build it from."""
    number, letters = (
        random.randint(1, 10 ** random.randint(1, 5)),
        random.choices(string.ascii_uppercase, k=3),
    )
    joined = random.choice("-_").join(words).lower()
    return random.choice(
        (
            joined,
            f"{joined}{random.choice(('', '-', '_v'))}{number % 100}",
            f"{joined}.{random.choice(_EXTENSIONS)}",
            "".join(word.title() for word in words),
            f"{''.join(letters)}-{number}",
            f"{words[0].title()} {number % 3000}",
            f"{number}",
            f"#{number}",
            f"{random.choice(_GIVEN).lower()}@{random.choice(_DOMAINS)}",
        )
    )


def value(random: Random, words: list[str]) -> str:
    whole, day, month = (
        random.randint(0, 10 ** random.randint(1, 4)),
        random.randint(1, 28),
        random.randint(1, 12),
    )
    return random.choice(
        (
            f"{whole}",
            f"{whole}",
            f"{whole}.{random.randint(0, 99):02}",
            f"{random.choice('$€¥-')}{whole}",
            f"{month}.{day}",
            f"20{random.randint(20, 35)}-{month:02}-{day:02}",
            f"{month}/{day}/20{random.randint(20, 35)}",
            f"{month}:{day:02}",
            f"1{random.randint(3 * 10**9, 10**10 - 1)}",
            f"555-{random.randint(100, 9999):04}",
            f"https://{random.choice(_DOMAINS)}/{'/'.join(words).lower()}",
            f"{random.choice(('/', '~/', '/srv/'))}{'/'.join(words).lower()}.{random.choice(_EXTENSIONS)}",
            f"{random.choice(_GIVEN).lower()}@{random.choice(_DOMAINS)}",
            f"{words[0]}{whole}{random.choice(('', '!'))}",
            f"{{{'_'.join(words).lower()}}}",
        )
    )
