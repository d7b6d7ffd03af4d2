"""A table: who sits where, what they may ask for, the log, and what each viewer may see.

Nothing here does I/O or reads a clock. A command is turned into facts on a `Draft`, the facts of
one command are one entry in the log, and a `Table` is what the entries add up to. All that differs
between the games is behind `game.TableGame`.
"""
