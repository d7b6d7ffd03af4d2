"""The primitives as LLVM instructions. Compiled, the hidden units are one vector value."""

from __future__ import annotations

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from kortbord.bots.kernel.primitives import BLOCK, WIDTH, activate, count, gather, lowest

VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


class _UnitsType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="kortbord_units")


UNITS = _UnitsType()
register_model(_UnitsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, VECTOR))


@type_callable(count)
@type_callable(lowest)
def _type_of_bit_operation(context: Any) -> Any:
    return lambda cards: types.int64


@lower_builtin(count, types.int64)
def _count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


@lower_builtin(lowest, types.int64)
def _lowest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


def row_pointers(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Where the rows are, for arguments that begin as those of `gather` do."""
    weights, block, features = arguments[:3]
    data = context.make_array(signature.args[0])(context, builder, weights).data
    rows = builder.bitcast(data, VECTOR.as_pointer())
    first = builder.gep(rows, [builder.mul(block, block.type(BLOCK))])
    return [
        builder.gep(first, [builder.add(value, value.type(place * BLOCK))])
        for place, value in enumerate(cgutils.unpack_tuple(builder, features))
    ]


@type_callable(gather)
def _type_of_gather(context: Any) -> Any:
    return lambda weights, block, features: UNITS


@lower_builtin(gather, types.Array, types.Integer, types.UniTuple)
def _gather(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointers = row_pointers(context, builder, signature, arguments)
    total, *rows = (builder.load(pointer, align=4) for pointer in pointers)
    for row in rows:
        total = builder.fadd(total, row)
    return total


@type_callable(operator.add)
def _type_of_sum(context: Any) -> Any:
    return lambda left, right: UNITS if left == right == UNITS else None


@lower_builtin(operator.add, UNITS, UNITS)
def _add(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.fadd(*arguments)


@type_callable(activate)
def _type_of_activate(context: Any) -> Any:
    return lambda units: types.float64


@lower_builtin(activate, UNITS)
def _activate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    units, zero = arguments[0], VECTOR(None)
    vector = builder.select(builder.fcmp_ordered(">", units, zero), units, zero)
    combine, width = builder.fsub, WIDTH
    while width := width // 2:
        places = ir.VectorType(ir.IntType(32), width)
        halves = (places([*range(start, start + width)]) for start in (0, width))
        vector = combine(*(builder.shuffle_vector(vector, vector, half) for half in halves))
        combine = builder.fadd
    return builder.fpext(builder.extract_element(vector, ir.IntType(32)(0)), ir.DoubleType())
