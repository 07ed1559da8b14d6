"""What the layers above can subscribe to."""

from django.dispatch import Signal

committing = Signal()
"""`commit`: a lone `Commit` on its way to the disk. It may never arrive, so nobody may be told of it."""

committed = Signal()
"""`commits`: a batch of `Commit`s, in order. Sent on the writer's thread, so a receiver must not wait."""

admitting = Signal()
"""`player` (an id or None), `address`, `texts`: someone is about to open a room or take a seat, under
those names. A receiver may raise `Refusal`."""
