"""A family: its players, its named house rules and its results. Pure, with no I/O and no clock."""
