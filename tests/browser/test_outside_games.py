"""Installed games in the browser: one on the default board, and one with the tutorial's own."""

import pytest
from playwright.sync_api import expect

from tests.manual.test_adding_a_game import blocks
from tests.outside import packages
from tests.support.servers import SEEDED, Server

MARKUP = "<img src=x>"


@pytest.fixture(scope="module")
def server(new_data_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    files = packages.starter("plain") | packages.starter("drawn")
    files["arcade_plain/game.py"] = files["arcade_plain/game.py"].replace(
        'f"{grid}', f'f"{MARKUP}\\n{{grid}}'
    )
    files["arcade_drawn/static/arcade_drawn/board.js"] = blocks("js")[0]
    packages.write(folder, files)
    packages.declare(folder, plain="arcade_plain.game:GAME", drawn="arcade_drawn.game:GAME")
    with Server(new_data_folder(), program=SEEDED, PYTHONPATH=folder, ARCADE_REQUEST_BURST=10**6) as started:
        yield started


def play_to_the_end(table, button_for):
    while view := table.turn():
        button_for(view["moves"][0]["cell"]).click()
        table.page.wait_for_selector(f'.table:not([data-seq="{view["state"]["seq"]}"])')
    table.expect_result()


def test_the_default_board_is_played_watched_and_replayed(open_table, join_table, accessible):
    table = open_table("plain", phone=True, config={"first": 0})
    spectator = join_table(table)
    expect(table.board).to_contain_text("X  Ada (you)")
    expect(table.board).to_contain_text(MARKUP)
    expect(spectator.board).to_contain_text("1 │ 2 │ 3")
    expect(spectator.board.get_by_role("button")).to_have_count(0)
    accessible(table.page)

    play_to_the_end(table, lambda cell: table.board.get_by_role("button", name=f"Mark {cell}"))
    expect(spectator.board).to_contain_text("X │")
    table.page.goto(f"/matches/{table.view()['room']['matchId']}/replay?seat=0&move=1")
    expect(table.board).to_contain_text("X │ 2 │ 3")


def test_a_games_own_board_is_served_from_its_package(open_table):
    table = open_table("drawn")
    play_to_the_end(table, lambda cell: table.board.locator(f'[data-mark="cell:{cell}"]'))
