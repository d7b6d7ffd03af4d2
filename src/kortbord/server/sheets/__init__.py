"""Score sheets over HTTP: the API, the live feed, files in and out, and the pages."""

from fastapi import APIRouter

from kortbord.server.sheets import api, files, pages

router = APIRouter()
for _part in (files, api, pages):
    router.include_router(_part.router)
