"""What the layers above can subscribe to."""

from django.dispatch import Signal

committing = Signal()
"""`commit`: a lone `Commit` on its way to the disk. It may never arrive, so nobody may be told of it."""

committed = Signal()
"""`commits`: a batch of `Commit`s, in order. It is sent on the writer's thread or, for a new table, on
the thread that opened it. A receiver must not wait."""
