"""Records in the browser: the replay, the coach's review, and new tables from old deals.

Nothing here remembers a record. The page gets one, from a table or from a file, and sends it along
with each question, so both kinds are served alike and a rematch cannot pull one away.
"""
