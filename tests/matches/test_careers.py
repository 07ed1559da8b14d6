from tests.matches.club import earned


def test_streaks_head_to_head_and_progress_add_up_over_matches(club):
    ada, bo = club.person("ada"), club.agent("bo")
    awards = [club.beat(bo, ada)["seats"][0]["achievements"] for _ in range(4)]
    assert ["site:roll" in awarded for awarded in awards] == [False, False, True, False]
    assert "site:phoenix" in club.beat(ada, bo, game="reversi")["seats"][0]["achievements"]

    profile = club.profile("bo")
    assert [profile[key] for key in ("played", "wins", "losses", "streak", "bestStreak")] == [5, 4, 1, -1, 4]
    assert {career["game"]: career["streak"] for career in profile["games"]} == {
        "connect-four": 4,
        "reversi": -1,
    }
    assert profile["games"][0]["facets"] == {"order": {"first": {"played": 4, "wins": 4}}}
    assert profile["rivals"] == [{"name": "ada", "played": 5, "wins": 4, "draws": 0, "losses": 1}]
    progress = {achievement["id"]: achievement["progress"] for achievement in profile["achievements"]}
    assert [progress[f"site:{key}"] for key in ("regular", "unstoppable", "tour", "all-rounder")] == [
        5,
        4,
        2,
        1,
    ]
    assert "site:regular" not in earned(profile)
