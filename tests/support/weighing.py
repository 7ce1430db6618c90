"""What a page costs a phone that has nothing in its cache."""

from tests.support.browsers import PHONE, outside, settled


def first_page_bytes(devices, site):
    """From a Warlord's badge to the map on which they choose a province, headers included."""
    war = site.create()
    war.do("referee", "start")
    phone, requests = devices.blank(PHONE), []
    phone.on("request", lambda request: requests.append(request))
    phone.goto(f"{outside(site)}/join/{war.codes['elves-1']}")
    settled(phone).get_by_role("radio", name="Move", exact=True).check()
    phone.locator("war-map svg").first.wait_for()
    phone.evaluate("document.fonts.ready.then(() => {})")
    sizes = [request.sizes() for request in requests]
    return sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
