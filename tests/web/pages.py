"""Reading the pages as a browser would."""

import json
import re


def submit(browser, path, **fields):
    return browser.client.post(path, data=fields)


def room_page(browser, address):
    """What a room's page hands to its script."""
    response = browser.client.get(address)
    assert response.status_code == 200
    return json.loads(
        re.search(r'<script id="page" type="application/json">(.*?)</script>', response.text)[1]
    )


def open_by_form(browser, game, **fields):
    response = submit(browser, f"/new/{game}", **fields)
    assert response.status_code == 302, response.text
    return room_page(browser, response.headers["location"])


def radios(html):
    """Each group of radio buttons, with its values."""
    groups = {}
    for name, value in re.findall(r'type="radio" name="(\w+)" value="([^"]*)"', html):
        groups.setdefault(name, []).append(value)
    return groups
