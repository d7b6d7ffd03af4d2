"""How the time to read a sheet grows with its rows: 1,000 rounds against 100, for each kind.

python benchmarks/sheet_rows.py
"""

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from random import Random

from kortbord.sheet.reader import read_sheet

NAMES = ("Ada", "Bo", "Cleo", "Dag")
Rows = Iterable[Sequence[object]]
Rounds = list[list[int]]


def with_totals(rounds: Rounds) -> Iterable[tuple[list[int], list[int]]]:
    totals = accumulate(rounds, lambda sums, row: [a + b for a, b in zip(sums, row, strict=True)])
    return zip(rounds, totals, strict=True)


KINDS: dict[str, Callable[[Rounds], Rows]] = {
    "plain": lambda rounds: [NAMES, *rounds],
    "totals under each round": lambda rounds: [
        NAMES,
        *(row for both in with_totals(rounds) for row in both),
    ],
    "two numbers in a cell": lambda rounds: [
        NAMES,
        *(list(map("{}/{}".format, *both)) for both in with_totals(rounds)),
    ],
    "long form": lambda rounds: [
        (number, name, points)
        for number, row in enumerate(rounds, 1)
        for name, points in zip(NAMES, row, strict=True)
    ],
    "every eighth miscounted": lambda rounds: [
        NAMES,
        *([row[0] + 10 * (n % 8 == 7), *row[1:]] for n, row in enumerate(rounds)),
    ],
}


def seconds_to_read(kind: str, count: int) -> float:
    """The least of three tries, in this process's own CPU time."""
    random = Random(1)
    rounds = [random.sample([130, 40, 70, 0], 4) for _ in range(count)]
    data = "\n".join(";".join(map(str, row)) for row in KINDS[kind](rounds)).encode()
    times = []
    for _ in range(3):
        start = time.process_time()
        sheet = read_sheet(data, keep_as_written=True).sheet
        times.append(time.process_time() - start)
    assert len(sheet.rows) == count
    return min(times)


if __name__ == "__main__":
    print(f"{'':26}{'100':>8}{'1,000':>8}{'ratio':>7}")
    for name in KINDS:
        few, many = seconds_to_read(name, 100), seconds_to_read(name, 1000)
        print(f"{name:26}{few:7.3f}s{many:7.3f}s{many / few:7.1f}")
