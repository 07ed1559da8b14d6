"""One function for each thing that someone can do: the API, MCP, the forms and the server all call these.

An action takes the actor and the table that it was looking at. It calls its guards (bans, the word list, who
may pay, limits), and then makes one commit. It raises `Refusal` if it changes nothing. The rights that come
with a seat or with being the host are checked inside the change, against the table that is written.
"""
