"""The API's play-by-play uses the numbers that the action used."""


def test_the_play_by_play_names_the_column_that_was_sent(site):
    room = site.playing()
    assert room.seats[0].act({"type": "drop", "column": 3}, 0).is_success
    (line,) = room.ok("GET", "narration")["lines"]
    assert line["text"] == "Ada drops a disc in column 3."
    assert line["tpl"] == "{0} drops a disc in column [3]."
