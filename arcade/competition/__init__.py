"""Who plays whom in a tournament, and who is ahead. The site and `arcade tournament` both use it.

It is pure code, with no Django, clock or storage. A player is any hashable id.
"""
