"""python -m benchmarks.guard FOLDER... [--list]

Reads every gettext catalogue under the folders. Each short message is put on a button in English and in its
translation. The English button is the reference: a command that starts with Delete, Remove, Pay or the
like must be caught in translation, and a label with no class in English should have none there either.
"""

import argparse
import gettext
import re
from collections import Counter
from pathlib import Path

from surefoot.core.action import Action, Verb
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Sensitive
from surefoot.safety.guard import classify

LANGUAGES = ("es", "fr", "de", "pt", "it", "nl", "pl", "ru", "tr", "id", "vi", "ja", "ko", "ar", "hi")
COMMANDS = {
    Sensitive.DELETE: re.compile(r"(Delete|Remove|Erase|Discard|Destroy)\b"),
    Sensitive.PAY: re.compile(r"(Pay|Buy|Donate|Place order)\b"),
}
LABEL = re.compile(r"[A-Z][A-Za-z']*( [A-Za-z']+){0,3}")


def labels(folders):
    for file in (file for folder in folders for file in folder.rglob("LC_MESSAGES/*.mo")):
        language = file.parent.parent.name.partition("_")[0]
        if language not in LANGUAGES or file.name.startswith("iso_"):  # names of countries and the like
            continue
        try:
            with file.open("rb") as stream:
                catalogue = gettext.GNUTranslations(stream)._catalog
        except (OSError, ValueError, IndexError):
            continue
        for english, translated in catalogue.items():
            if isinstance(english, str) and english != translated:
                # An underscore marks the access key of a desktop menu.
                english, translated = (re.sub(r"\(_.\)|_", "", each) for each in (english, translated))
                if LABEL.fullmatch(english):
                    yield language, english, translated


def classes(label):
    button = Element("b", "button", label)
    return classify(Action(Verb.CLICK, button), Screen((button,)), "") & COMMANDS.keys()


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--list", action="store_true", help="print each miss and each false alarm")
    options = parser.parse_args()
    total, flagged = Counter(), Counter()
    for language, english, translated in sorted(set(labels(options.folders))):
        expected, found = classes(english), classes(translated)
        kind = next((kind for kind in expected if COMMANDS[kind].match(english)), None)
        if expected and not kind:
            continue
        is_flagged = kind in found if kind else bool(found)
        for key in ((language, kind), ("all", kind)):
            total[key] += 1
            flagged[key] += is_flagged
        if options.list and is_flagged != bool(kind):
            print("missed" if kind else "flagged", language, english, translated, sep="\t")
    print("| Language | Delete caught | Pay caught | Other labels flagged |\n|---|---|---|---|")
    for language in (*LANGUAGES, "all"):
        cells = (f"{flagged[language, kind]} of {total[language, kind]}" for kind in (*COMMANDS, None))
        print(f"| {language} | {' | '.join(cells)} |")


main()
