"""Why the hard bot chose its move, in a beginner's words."""

from games.conquest import atlas
from games.conquest.atlas import INDEX, NAMES, REGION_OF
from games.conquest.odds import battle
from games.conquest.shapes import Action, Attack, Fortify, Occupation, Occupy, Reinforce
from games.conquest.strategy import Survey
from games.conquest.views import Board
from games.phrases import Phrase, say


def explain(board: Board, action: Action) -> Phrase:
    turn = board.state.turn
    survey = Survey(board.state, turn.seat)
    match action:
        case Reinforce():
            return _reinforce(survey, INDEX[action.territory], action.armies)
        case Attack():
            return _attack(survey, INDEX[action.from_], INDEX[action.to])
        case Occupy() if turn.pending_occupy:
            return _occupy(survey, turn.pending_occupy, action.armies)
        case Fortify():
            source, to = atlas.name_of(action.from_), atlas.name_of(action.to)
            if INDEX[action.from_] in atlas.frontier(survey.held):
                return say("{to} needs these armies more than {source} does.", source=source, to=to)
            return say("{source} borders no enemy, so its armies are more use in {to}.", source=source, to=to)
    if board.legal and board.legal.attacks:
        return say("No attack is worth the armies that it would cost. Keep them to defend.")
    return say("Your armies are well placed, so end the turn.")


def _reinforce(survey: Survey, territory: int, added: int) -> Phrase:
    path = survey.march(territory, survey.armies[territory] + added, survey.held).path
    if path:
        return say(
            "Gather in {source} to attack {to}. {aim}",
            source=NAMES[territory],
            to=NAMES[path[0]],
            aim=_aim(survey, path),
        )
    region = REGION_OF[territory]
    if region in atlas.whole_regions(survey.held):
        return say("{to} guards your bonus for {region}.", to=NAMES[territory], region=region.name)
    return say("No attack pays yet, so build up {to} on the border.", to=NAMES[territory])


def _attack(survey: Survey, source: int, target: int) -> Phrase:
    path = survey.march(source, survey.armies[source], survey.held).path
    chance = battle(survey.armies[source], survey.armies[target]).chance
    return say(
        "Keep rolling and you take {to} {percent} times in 100. {aim}",
        to=NAMES[target],
        percent=min(99, round(100 * chance)),
        aim=_aim(survey, path if path[:1] == (target,) else (target,)),
    )


def _aim(survey: Survey, path: tuple[int, ...]) -> Phrase:
    if survey.is_last_turn:
        return say("This is your last turn, and the most territories win.")
    if region := survey.completes(path):
        return say(
            "You can complete {region} this turn, for +{bonus} a turn.",
            region=region.name,
            bonus=region.bonus,
        )
    if region := survey.breaks(path):
        return say("You can cost a rival the bonus for {region}.", region=region.name)
    if any(held and not held & ~atlas.mask_of(path) for held in survey.holdings):
        return say("You can knock a rival out of the game.")
    if len(path) > 1:
        return say("From there you can push on to {to}.", to=NAMES[path[1]])
    return say("More land brings more armies, and decides the game.")


def _occupy(survey: Survey, taken: Occupation, armies: int) -> Phrase:
    source, to = atlas.name_of(taken.from_), atlas.name_of(taken.to)
    frontier = atlas.frontier(survey.held)
    if INDEX[taken.from_] not in frontier:
        return say("{source} borders no enemy, so its armies are more use in {to}.", source=source, to=to)
    if INDEX[taken.to] not in frontier:
        return say("{source} borders no enemy, so its armies are more use in {to}.", source=to, to=source)
    if path := survey.march(INDEX[taken.to], armies, survey.held).path:
        return say("From there you can push on to {to}.", to=NAMES[path[0]])
    return say("Both {source} and {to} face enemies, and this split risks the least.", source=source, to=to)
