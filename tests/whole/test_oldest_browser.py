"""Outside the table games, no stylesheet uses syntax that iOS 15.4 would drop."""

import re

from tests.support.processes import ROOT

TOO_NEW = re.compile(r"@media[^{]*[<>]|color-mix\(|light-dark\(|\bsubgrid\b|(?m:^\s*&)")


def test_the_campaigns_styles_are_read_by_ios_15():
    sheets = [each for each in (ROOT / "static/css").rglob("*.css") if each.parent.name != "games"]
    texts = {each.name: each.read_text() for each in sheets if each.parent.parent.name != "games"}
    assert {name: found for name, css in texts.items() if (found := TOO_NEW.findall(css))} == {}
