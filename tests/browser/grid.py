"""Playing the boards that are grids of buttons."""

from playwright.sync_api import expect


def cell(table, name):
    return table.board.locator(f'[data-cell="{name}"]')


def open_cells(table):
    return table.board.locator('[data-cell][aria-disabled="false"]')


def open_names(table):
    return set(open_cells(table).evaluate_all("cells => cells.map((cell) => cell.dataset.cell)"))


def expect_hint(table, words):
    expect(table.board.locator(".grid-hint")).to_contain_text(words)


def wait_past(table, view):
    table.page.wait_for_selector(f'.table:not([data-seq="{view["state"]["seq"]}"])')


def tab_to(table, name):
    """Reach a cell by Tab alone, from the top of the page."""
    table.page.locator("a").first.focus()
    for _ in range(60):
        table.page.keyboard.press("Tab")
        if table.page.evaluate("document.activeElement.dataset.cell") == name:
            return
    raise AssertionError(f"Tab does not reach {name}")


def two_people(open_table, join_table, game, **browser):
    """The tables of seat 0, who moves first, and of seat 1."""
    first = open_table(game, ["human", "human"], start=False, config={"first": 0}, **browser)
    second = join_table(first, "Grace")
    first.api("start", {})
    return first, second
