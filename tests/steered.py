"""`kortbord` with seeded randomness and a steered clock: `python -m tests.steered SEED serve`."""

import sys
from random import Random

from kortbord.cli import main
from kortbord.server import app as server
from tests.clocks import SteeredClock

real_create_app = server.create_app
random, clock = Random(sys.argv.pop(1)), SteeredClock()


def create_app(settings):
    api = real_create_app(settings, clock=clock, random=random)

    @api.get("/steer")
    async def steer(seed: str | None = None, advance: float = 0):
        if seed is not None:
            random.seed(seed)
        clock.advance(advance)

    return api


server.create_app = create_app
main()
