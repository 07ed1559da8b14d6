VARIANTS = [(3, {}), (2, {"matchMinutes": 0.5}), (6, {"turnSeconds": 30})]


def check(state):
    turn, fallen = state.turn, [elimination.seat for elimination in state.eliminated]
    assert len(state.owners) == len(state.armies) == 30
    assert min(state.armies) >= 1
    assert sorted([*set(state.owners), *fallen]) == sorted(state.turn_order)
    assert turn.seat in state.owners
    assert 1 <= turn.number <= 100
    assert (turn.phase == "reinforce") == (turn.reinforcements_left > 0)
    assert (turn.phase == "occupy") == (turn.pending_occupy is not None)
    assert state.result or len(set(state.owners)) > 1
