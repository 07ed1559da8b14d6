"""Re-derives a Conquest record's turn order, deal and rolls from its seed, as an outsider would.

It follows the published procedure and uses none of the game's code.
"""

import hashlib


class Draws:
    def __init__(self, seed):
        self.seed, self.count = seed, 0

    def below(self, k):
        while True:
            digest = hashlib.sha256(self.seed + self.count.to_bytes(4, "big")).digest()
            self.count += 1
            draw = int.from_bytes(digest[:4], "big")
            if draw < (2**32 // k) * k:
                return draw % k

    def shuffle(self, items):
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items

    def dice(self, count):
        return sorted((1 + self.below(6) for _ in range(count)), reverse=True)


def check(record_json, map_json):
    """Takes the parsed record and `/api/map`. Returns the number of draws: the final `rngCursor`."""
    assert len(record_json["seed"]) == 64, "seed"
    seed = bytes.fromhex(record_json["seed"])
    assert hashlib.sha256(seed).hexdigest() == record_json["seedCommitment"], "commitment"

    draws = Draws(seed)
    order = draws.shuffle(list(range(len(record_json["seats"]))))
    territories = draws.shuffle([territory["id"] for territory in map_json["territories"]])
    deal = [{"territory": name, "seat": order[-1 - i % len(order)]} for i, name in enumerate(territories)]

    opening, dealt = record_json["setup"]["state"], record_json["setup"]["events"][0]
    assert opening["turnOrder"] == dealt["turnOrder"] == order, "turn order"
    assert dealt["deal"] == deal, "deal"
    assert opening["territories"] == {
        grant["territory"]: {"owner": grant["seat"], "armies": 2} for grant in deal
    }, "deal"

    for entry in record_json["log"]:
        rolls = [event for event in entry["events"] if "attackerDice" in event]
        assert len(rolls) == (entry["action"]["type"] == "attack"), f"rolls at seq {entry['seq']}"
        for roll in rolls:
            expected = [draws.dice(entry["action"]["dice"]), draws.dice(len(roll["defenderDice"]))]
            assert [roll["attackerDice"], roll["defenderDice"]] == expected, f"dice at seq {entry['seq']}"
    return draws.count
