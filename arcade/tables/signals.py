"""What the layers above can subscribe to."""

from django.dispatch import Signal

committed = Signal()
"""`commits`: a batch of `Commit`s, in order. It is sent on the writer's thread or, for a new table, on
the thread that opened it. A receiver must not wait."""
