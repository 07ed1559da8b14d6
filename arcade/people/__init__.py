"""What reaches across the whole site for one person: bans, reports, export and deletion."""
