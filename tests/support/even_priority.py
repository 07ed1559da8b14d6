"""`manage.py`, but its child processes have the usual priority.

Other tests keep the cores busy, and would starve a process that takes only spare time.
"""

import os

import django

from arcade import cli


def set_up():
    os.environ["DJANGO_SETTINGS_MODULE"] = "arcade.settings"
    cli.collect_garbage_less_often()
    django.setup()

    from arcade.background import cpu_jobs

    for work in cpu_jobs.Work:
        work.pool.niceness = 0


if __name__ == "__main__":
    set_up()
    cli.main()
