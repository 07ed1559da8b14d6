"""Running the site: its processes, health, metrics, backups and retention."""
