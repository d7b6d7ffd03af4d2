"""Records in the browser: the replay, the coach's review, and new tables from old deals.

Nothing here remembers a record. The page gets one, from a table or from a file, and sends it along
with each question, so both kinds are served alike and a rematch cannot pull one away.
"""

from fastapi import APIRouter

from kortbord.server.review import deals, records, replay, tables

router = APIRouter(tags=["records"])
for _part in (records, replay, tables, deals):
    router.include_router(_part.router)
