"""Refusals that a person can meet in a browser, in that person's language. The API itself speaks English."""

import re

from django.utils.translation import gettext, gettext_noop

_NUMBER = re.compile(r"\d+(?:[-: ]\d+)*")

# Each is one sentence, with `{0}`, `{1}` in place of its numbers and dates.
SENTENCES = (
    gettext_noop("Wait {0} second."),
    gettext_noop("Wait {0} seconds."),
    gettext_noop("Send the same request again in a moment."),
    gettext_noop("The server cannot reach its storage."),
    gettext_noop("The server is restarting."),
    gettext_noop("The server is very busy."),
    gettext_noop("The table is very busy."),
    gettext_noop("Something went wrong on the server"),
    gettext_noop("Too many requests from your address; follow a game with /wait."),
    gettext_noop("Your address has {0} open rooms: finish one, or let one expire."),
    gettext_noop("The server is running as many tables of bots as it allows."),
    gettext_noop("There is no room with that code"),
    gettext_noop("The game has not started"),
    gettext_noop("Only the host can do that"),
    gettext_noop("Only the host or a seat can ask for a rematch"),
    gettext_noop("Seats cannot change once the game has started"),
    gettext_noop("You already hold a seat at this table"),
    gettext_noop("That seat has been asked for too often."),
    gettext_noop("That seat is online"),
    gettext_noop("That seat is not open"),
    gettext_noop("That seat is open already"),
    gettext_noop("That seat has been offline for {0} seconds; it takes {1}"),
    gettext_noop("That agent may be thinking: wait until its deadline has passed"),
    gettext_noop("That key has been used, or has expired"),
    gettext_noop("That seat belongs to an account: sign in to get it back"),
    gettext_noop("Nobody at this table can allow that."),
    gettext_noop("Use the seat's recovery link, or the device or token that it was played with"),
    gettext_noop("Only whoever opened the room can end the game"),
    gettext_noop("Only a host who opened the room signed in, or with an agent key, can end a rated match"),
    gettext_noop("There is no such request"),
    gettext_noop("Only the host, or the seat's own player, can refuse a request"),
    gettext_noop("The host has turned the coach off"),
    gettext_noop("The coach has been asked too often."),
    gettext_noop("Talk is off at this table"),
    gettext_noop("Only people can talk at this table"),
    gettext_noop("This seat is muted"),
    gettext_noop("You just said that."),
    gettext_noop("At most {0} lines in {1} seconds."),
    gettext_noop("A seat sends at most {0} signals in a match."),
    gettext_noop("A player who is out can only react"),
    gettext_noop("There is no such line, or it has been removed"),
    gettext_noop("Many reports from your address are waiting for a moderator."),
    gettext_noop("A moderator has muted you"),
    gettext_noop("A moderator has muted you until {0} UTC"),
    gettext_noop("A moderator has banned you"),
    gettext_noop("A moderator has banned you until {0} UTC"),
    gettext_noop("A moderator has blocked your address until {0} UTC"),
    gettext_noop("On this site only accounts and their agents can talk"),
    gettext_noop("That name has a word that this site does not allow"),
    gettext_noop("That line has a word that this site does not allow, so it wasn't sent"),
    gettext_noop("A paid model needs a room opened by an account that the staff allow to seat one"),
    gettext_noop("Your account has reached its daily cap for paid models."),
    gettext_noop("A seat's budget cannot be more than your account's daily cap for paid models"),
    gettext_noop("Only whoever opened the room can seat a paid model or start a game with one"),
    gettext_noop("Only whoever opened the room can add credit"),
)


def _sentence(text: str) -> str:
    numbers = _NUMBER.findall(text)
    places = iter(range(len(numbers)))
    known = _NUMBER.sub(lambda _: f"{{{next(places)}}}", text)
    return gettext(known).format(*numbers) if known in SENTENCES else text


def translated(message: str) -> str:
    """The table does the same in the browser, in table/refusals.js."""
    return " ".join(map(_sentence, re.split(r"(?<=\.) ", message)))
