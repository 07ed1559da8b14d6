"""The text board, the list of moves and the coach's advice, as a person reads them."""


def test_a_person_reads_the_board_and_the_moves_in_their_language_with_numbers_from_1(site):
    room = site.playing(kinds=("human", "agent"))
    board = room.seats[0].ok("GET", "text-board?lang=ru")
    assert "X — {0}, O — {1}. Вы играете за X." in board["tpl"]
    assert "1 2 3 4 5 6 7" in board["tpl"]
    first = {"action": {"type": "drop", "column": 0}, "tpl": "Бросить фишку в столбец 1"}
    assert board["moves"][0] == first
    assert room.ok("GET", "text-board")["moves"] == []
    assert "0 1 2 3 4 5 6" in room.seats[0].get("view?format=text&lang=ru").text


def test_the_coach_says_its_move_in_words_and_marks_it(site):
    room = site.playing(kinds=("human", "agent"))
    advice = room.seats[0].ok("GET", "coach")
    column = advice["action"]["column"]
    assert advice["move"] == f"Drop a disc in column {column}"
    assert advice["tpl"]["move"] == f"Drop a disc in column [{column}]"
    assert advice["marks"] == [{"place": f"column:{column}", "source": None, "label": ""}]
