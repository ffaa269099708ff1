"""python -m assets.locale [CODE ...] updates and compiles catalogues, and lists their faults."""

import argparse
import sys

from babel import UnknownLocaleError

from assets.locale import extract
from assets.locale.catalogues import as_mo, as_po, faults, read, updated
from game.settings.languages import CATALOGUES

parser = argparse.ArgumentParser(prog="python -m assets.locale", description=__doc__)
parser.add_argument("codes", nargs="*", metavar="CODE", help="a language, such as pl; by default all")
codes = parser.parse_args().codes or sorted(path.stem for path in CATALOGUES.glob("*.po"))

template, faulty = extract(), False
for code in codes:
    try:
        old = read(code)
        if old.locale is None:
            raise UnknownLocaleError(code)
    except (ValueError, UnknownLocaleError) as error:
        parser.error(f"{code}: {error}")
    catalog = updated(old, template)
    (CATALOGUES / f"{code}.po").write_bytes(as_po(catalog))
    (CATALOGUES / f"{code}.mo").write_bytes(as_mo(catalog))
    found = list(faults(catalog, template))
    print(*found, f"{code}: {len(catalog)} messages, {len(found)} faults", sep="\n")
    faulty |= bool(found)
sys.exit(faulty)
