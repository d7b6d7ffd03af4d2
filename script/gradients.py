"""Steps of gradient descent on the kernel's networks, as vector instructions.

A `net` is three arrays: the weights, each row's learning rate, and how often each row was changed.
"""

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from kortbord.bots.kernel.compiler import inner
from kortbord.bots.kernel.lowering import Units, row_pointer
from kortbord.bots.kernel.primitives import WIDTH

UNITS = Units(types.float32)
VECTOR = UNITS.vector


def _everywhere(builder, single):
    first = builder.insert_element(VECTOR(None), single, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))


@intrinsic
def slope(typing, units, scale):
    """The derivative of `activate`, times the scale."""

    def lower(context, builder, signature, arguments):
        scales = _everywhere(builder, builder.fptrunc(arguments[1], ir.FloatType()))
        signs = VECTOR([1.0] * (WIDTH // 2) + [-1.0] * (WIDTH // 2))
        active = builder.fcmp_ordered(">", arguments[0], VECTOR(None))
        return builder.select(active, builder.fmul(scales, signs), VECTOR(None))

    return UNITS(UNITS, types.float64), lower


@intrinsic
def _add_to_row(typing, weights, place, units, rate):
    def lower(context, builder, signature, arguments):
        row = row_pointer(context, builder, signature.args[0], *arguments[:2])
        step = builder.fmul(arguments[2], _everywhere(builder, arguments[3]))
        builder.store(builder.fadd(builder.load(row, align=4), step), row, align=4)
        return context.get_dummy_value()

    return types.none(weights, types.int64, UNITS, types.float32), lower


@inner
def scatter(net, first, rows, units):
    """Add the units to each row that `gather` reads, at that row's own rate."""
    weights, rates, visits = net
    for place in rows:
        _add_to_row(weights, first + place, units, rates[first + place])
        visits[first + place] += 1
