from games import play
from games.record import LogEntry, RecordSeat, assemble
from games.selfplay import playout, seed_from


def played(game, variant, chooser, seed, origin=None):
    seats, config = variant
    return list(playout(game, [chooser] * seats, seed, game.options_codec.load(config), origin))


def sample(turns, count):
    """About `count` turns, spread over the game, and always the last."""
    return [*turns[: -1 : max(1, len(turns) // count)], turns[-1]]


def record_of(game, variant, turns, seed, origin=None):
    seats, config = variant
    log = (
        LogEntry(
            seq=seq,
            seat=turn.seat,
            action_id=str(seq),
            action=play.dump_action(game, turn.action),
            events=game.events_codec.dump(list(turn.step.events)),
            at="2027-01-01T00:00:00.000Z",
            by="player",
        )
        for seq, turn in enumerate(turns[1:], start=1)
    )
    return assemble(
        game,
        config=config,
        seats=(RecordSeat(seat=seat, kind="agent", name="Ada") for seat in range(seats)),
        seed=seed_from(seed),
        log=log,
        result=turns[-1].step.state.result,
        origin=origin,
    )
