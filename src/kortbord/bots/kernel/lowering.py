"""The primitives as LLVM instructions. Compiled, the hidden units are one vector value."""

from __future__ import annotations

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from kortbord.bots.kernel.primitives import (
    STEP,
    WIDTH,
    activate,
    count,
    gather,
    highest,
    lowest,
    row,
)


class Units(types.Type):
    def __init__(self, number: Any) -> None:
        self.is_whole = number == types.int16
        self.vector = ir.VectorType(ir.IntType(16) if self.is_whole else ir.FloatType(), WIDTH)
        super().__init__(name=f"kortbord_units_{number}")


register_model(Units)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


@type_callable(count)
@type_callable(lowest)
@type_callable(highest)
def _type_of_bit_operation(context: Any) -> Any:
    return lambda cards: types.int64


@lower_builtin(count, types.int64)
def _count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


@lower_builtin(lowest, types.int64)
def _lowest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], cgutils.false_bit)


@lower_builtin(highest, types.int64)
def _highest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.sub(arguments[0].type(63), builder.ctlz(arguments[0], cgutils.false_bit))


@type_callable(row)
def _type_of_row(context: Any) -> Any:
    return lambda feature, counts: types.int64 if len(feature) == len(counts) + 1 else None


@lower_builtin(row, types.BaseTuple, types.BaseTuple)
def _row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    first, *ranges = cgutils.unpack_tuple(builder, arguments[0])
    counts, place = cgutils.unpack_tuple(builder, arguments[1]), first.type(0)
    for given, kind, values in zip(counts, signature.args[1], ranges, strict=True):
        value = context.cast(builder, given, kind, types.int64)
        last = builder.sub(values, values.type(1))
        value = builder.select(builder.icmp_unsigned("<", value, last), value, last)
        place = builder.add(builder.mul(place, values), value)
    return builder.add(first, place)


def row_pointer(context: Any, builder: Any, kind: Any, weights: Any, place: Any) -> Any:
    data = context.make_array(kind)(context, builder, weights).data
    return builder.gep(builder.bitcast(data, Units(kind.dtype).vector.as_pointer()), [place])


@type_callable(gather)
def _type_of_gather(context: Any) -> Any:
    return lambda weights, first, rows: Units(weights.dtype)


@lower_builtin(gather, types.Array, types.Integer, types.UniTuple)
def _gather(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    weights, first, places = arguments
    network = row_pointer(context, builder, signature.args[0], weights, first)
    total, *rows = (
        builder.load(builder.gep(network, [place]), align=2)
        for place in cgutils.unpack_tuple(builder, places)
    )
    for units in rows:
        total = _add(context, builder, signature, (total, units))
    return total


@type_callable(operator.add)
def _type_of_sum(context: Any) -> Any:
    return lambda left, right: left if isinstance(left, Units) and left == right else None


@lower_builtin(operator.add, Units, Units)
def _add(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return (builder.add if signature.return_type.is_whole else builder.fadd)(*arguments)


@type_callable(activate)
def _type_of_activate(context: Any) -> Any:
    return lambda units: types.float64


@lower_builtin(activate, Units)
def _activate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    units, zero, whole = arguments[0], signature.args[0].vector(None), signature.args[0].is_whole
    compare = builder.icmp_signed if whole else builder.fcmp_ordered
    vector = builder.select(compare(">", units, zero), units, zero)
    combine, width = builder.sub if whole else builder.fsub, WIDTH
    while width := width // 2:
        places = ir.VectorType(ir.IntType(32), width)
        halves = (places([*range(start, start + width)]) for start in (0, width))
        vector = combine(*(builder.shuffle_vector(vector, vector, half) for half in halves))
        combine = builder.add if whole else builder.fadd
    total, double = builder.extract_element(vector, ir.IntType(32)(0)), ir.DoubleType()
    if whole:
        return builder.fmul(builder.sitofp(total, double), double(STEP))
    return builder.fpext(total, double)
