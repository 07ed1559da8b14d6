"""Everything that runs beside the event loop: thread pools, child processes, Celery and periodic jobs."""
