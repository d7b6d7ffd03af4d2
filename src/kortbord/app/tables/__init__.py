"""Tables in play: their routes, their live feed, and the bots that sit at them."""
