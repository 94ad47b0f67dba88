"""Every kind of page, at 360 px: no axe violation in light or dark, and no sideways scroll."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.steps import PHONE, no_sideways_scroll
from tests.routes import World

PARTS = 2  # so that several test processes can share the work


def kinds_of_page(world, client):
    """One address for each route and set of templates that it draws on."""
    found = {}
    for event in world.events:
        for name, address in world.pages(event):
            response = client.get(address)
            if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
                found[name, frozenset(template.name for template in response.templates)] = address
    return list(found.values())


def faults_of(page, axe):
    faults = [] if no_sideways_scroll(page) else ["scrolls sideways"]
    for scheme, options in (
        ("light", {}),
        ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
    ):
        page.emulate_media(color_scheme=scheme)
        violations = axe.run(page, options={"resultTypes": ["violations"], **options}).response[
            "violations"
        ]
        faults += [f"{scheme}: {one['id']} at {one['nodes'][0]['target']}" for one in violations]
    return faults


@pytest.mark.parametrize("part", range(PARTS))
def test_every_page(club, open_page, owner_client, live_server, part):
    addresses = kinds_of_page(World(club), owner_client)
    assert len(addresses) > 50
    organiser, visitor, axe = open_page(owner_client, **PHONE), open_page(**PHONE), Axe()
    visits = [(organiser, address) for address in addresses] + [(visitor, "/accounts/sign-in/")]
    faults, requested = {}, []
    organiser.on("request", lambda request: requested.append(request.url))
    for page, address in visits[part::PARTS]:
        page.goto(address)
        faults[address] = faults_of(page, axe)
    assert {address: found for address, found in faults.items() if found} == {}
    assert [url for url in requested if not url.startswith((live_server.url, "data:"))] == []
