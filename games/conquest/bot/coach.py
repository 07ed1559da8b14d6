"""What a move achieves, in a beginner's words."""

from games.conquest import odds, world_map
from games.conquest.actions import Action, Attack, Fortify, Occupy, Reinforce
from games.conquest.rules import TURN_LIMIT
from games.conquest.state import Occupation
from games.conquest.view import BoardView, VisibleState, holdings
from games.conquest.world_map import AROUND, IDS, INDEX, NAMES, REGION_OF, members
from games.phrases import Phrase, phrase, plural_phrase


def explain(board: BoardView, action: Action) -> Phrase:
    coach, taken = _Coach(board.state), board.state.turn.pending_occupy
    match action:
        case Reinforce():
            return coach.reinforce(INDEX[action.territory], action.armies)
        case Attack():
            return coach.attack(INDEX[action.from_], INDEX[action.to])
        case Occupy() if taken:
            return coach.occupy(taken, action.armies)
        case Fortify():
            return coach.move(INDEX[action.from_], INDEX[action.to])
    if board.legal and board.legal.attacks:
        return phrase("No attack is worth the armies that it would cost. Keep them to defend.")
    return phrase("Your armies are well placed, so end the turn.")


class _Coach:
    def __init__(self, visible: VisibleState) -> None:
        self.land = [visible.territories[territory] for territory in IDS]
        self.holdings = holdings(visible)
        self.held = self.holdings[visible.turn.seat]
        self.is_last_turn = TURN_LIMIT - visible.turn.number < sum(map(bool, self.holdings))

    def reinforce(self, territory: int, added: int) -> Phrase:
        armies, region = self.land[territory].armies + added, REGION_OF[territory]
        enemies = members(AROUND[territory] & ~self.held)
        if open_to_us := [
            one for one in enemies if odds.capture_chance(armies, self.land[one].armies) >= odds.GOOD
        ]:
            target = max(open_to_us, key=lambda one: self.aim(one)[0])
            return phrase(
                "From {source} you can then attack {to} with good odds. {aim}",
                source=NAMES[territory],
                to=NAMES[target],
                aim=self.aim(target)[1],
            )
        if region in world_map.whole_regions(self.held):
            return phrase("{to} guards your bonus for {region}.", to=NAMES[territory], region=region.name)
        return phrase("{to} faces strong enemies, so build it up.", to=NAMES[territory])

    def attack(self, source: int, target: int) -> Phrase:
        chance = odds.capture_chance(self.land[source].armies, self.land[target].armies)
        return phrase(
            "Your chance of taking {to} is {percent} in 100 if you keep rolling. {aim}",
            to=NAMES[target],
            percent=max(1, min(99, round(100 * chance))),
            aim=self.aim(target)[1],
        )

    def aim(self, target: int) -> tuple[int, Phrase]:
        """How much the target matters, and why."""
        region, theirs = REGION_OF[target], self.holdings[self.land[target].owner]
        missing = (region.mask & ~self.held).bit_count() - 1
        if self.is_last_turn:
            return 0, phrase("This is your last turn, and the most territories win.")
        if not missing:
            return 5, phrase(
                "It completes {region}: +{bonus} a turn.", region=region.name, bonus=region.bonus
            )
        if theirs == 1 << target:
            return 4, phrase("It is a rival's last territory.")
        if region in world_map.whole_regions(theirs):
            return 3, phrase("Taking it costs a rival the bonus for {region}.", region=region.name)
        if missing < 3:
            return 3 - missing, plural_phrase(
                "After it, {region} is {count} territory away.",
                "After it, {region} is {count} territories away.",
                missing,
                region=region.name,
            )
        return 0, phrase("More land brings more armies, and decides the game.")

    def occupy(self, taken: Occupation, armies: int) -> Phrase:
        source, target = INDEX[taken.from_], INDEX[taken.to]
        if armies == taken.max:
            return self.move(source, target)
        if armies == taken.min:
            return self.move(target, source)
        return phrase(
            "{source} and {to} both face enemies, so share the armies.",
            source=NAMES[source],
            to=NAMES[target],
        )

    def move(self, source: int, target: int) -> Phrase:
        names = {"source": NAMES[source], "to": NAMES[target]}
        region = REGION_OF[target]
        if not AROUND[source] & ~self.held:
            return phrase("{source} borders no enemy, so armies are more use in {to}.", **names)
        if region in world_map.whole_regions(self.held):
            return phrase("{to} guards your bonus for {region}.", to=NAMES[target], region=region.name)
        return phrase("One strong army in {to} does more than a few left in {source}.", **names)
