"""An arena's time, which runs only while the site is up."""

from arcade.tables import downtime, uptime, wall_time
from arcade.tournaments.models import Tournament


def seconds_left(tournament: Tournament) -> float | None:
    """How much longer a running arena pairs its players. Any other tournament has no clock."""
    if tournament.status != Tournament.Status.PLAYING or not tournament.minutes or not tournament.started:
        return None
    outages = uptime.monitor.current_outages()
    return max(
        0, 60 * tournament.minutes - downtime.reachable_seconds(tournament.started, wall_time.now(), outages)
    )
