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


def choices(html):
    """Each group of radio buttons and each list, with its values."""
    lists = re.findall(r'<select name="(\w+)"(.*?)</select>', html, re.DOTALL)
    groups = {name: re.findall(r'<option value="([^"]*)"', options) for name, options in lists}
    for name, value in re.findall(r'type="radio" name="(\w+)" value="([^"]*)"', html):
        groups.setdefault(name, []).append(value)
    return groups
