"""How Master's functions are compiled, and the three operations that numba cannot express well.

Importing this reads Master's sources, so only `master.player` and `master.train` lead here.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from .code_cache import cache_folder
from .weights import NARROW, WIDTH

F = TypeVar("F", bound=Callable[..., Any])

numba.config.CACHE_DIR = numba.config.CACHE_DIR or str(cache_folder())

_LANES = NARROW
_SHORT, _INDEX, _FLOAT = ir.IntType(16), ir.IntType(32), ir.FloatType()
_OPTIONS = {"fastmath": True, "error_model": "numpy", "nogil": True}

intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic


def compiled(function: F) -> F:
    """For a function that Python calls. It is cached, if there is anywhere to write."""
    try:
        return cast(F, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, numba.njit(**_OPTIONS)(function))


def inner(function: F) -> F:
    """For a function that only compiled code calls."""
    return cast(F, numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


def record(**fields: Any) -> np.dtype[np.void]:
    """Compiled code passes a record as one pointer, while each array costs reference counting."""
    return np.dtype(list(fields.items()), align=True)


def _arguments(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """Each array as a pointer to its first element, and the others as they are."""
    return [
        context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Array) else value
        for kind, value in zip(signature.args, values, strict=True)
    ]


def _vectors(builder: Any, array: Any, row: Any, element: Any, length: int) -> list[Any]:
    """Pointers to the parts of a row, each of _LANES elements. LLVM makes poor code of a longer vector."""
    first = builder.gep(builder.bitcast(array, element.as_pointer()), [builder.mul(row, row.type(length))])
    first = builder.bitcast(first, ir.VectorType(element, _LANES).as_pointer())
    return [builder.gep(first, [_INDEX(part)]) for part in range(length // _LANES)]


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.true_bit)

    return numba.int64(numba.int64), generate


@intrinsic
def add_rows(_: Any, sums: Any, to: Any, start: Any, table: Any, rows: Any, count: Any) -> Any:
    """sums[to] = sums[start] + table[rows[:count]].sum(axis=0), for rows of WIDTH int16, in registers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        sums, to, start, table, rows, count = _arguments(context, builder, signature, values)
        parts = _vectors(builder, sums, start, _SHORT, WIDTH)
        totals = [cgutils.alloca_once_value(builder, builder.load(part, align=2)) for part in parts]
        with cgutils.for_range(builder, count) as loop:
            row = builder.sext(builder.load(builder.gep(rows, [loop.index])), count.type)
            for total, part in zip(totals, _vectors(builder, table, row, _SHORT, WIDTH), strict=True):
                builder.store(builder.add(builder.load(total), builder.load(part, align=2)), total)
        for total, part in zip(totals, _vectors(builder, sums, to, _SHORT, WIDTH), strict=True):
            builder.store(builder.load(total), part, align=2)

    return numba.void(sums, numba.int64, numba.int64, table, rows, numba.int64), generate


@intrinsic
def upper_layers(_: Any, sums: Any, row: Any, matrix: Any, bias: Any, last: Any) -> Any:
    """relu(relu(sums[row]) @ matrix + bias) @ last, from WIDTH int16 through NARROW float32."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, row, matrix, bias, last = _arguments(context, builder, signature, values)
        floats, lanes = ir.VectorType(_FLOAT, _LANES), ir.VectorType(_INDEX, _LANES)
        zero, wide = floats(None), cgutils.alloca_once(builder, ir.ArrayType(_FLOAT, WIDTH))

        def read(array: Any, number: int = 0) -> Any:
            return builder.load(_vectors(builder, array, _INDEX(number), _FLOAT, NARROW)[0], align=4)

        def rectified(vector: Any) -> Any:
            return builder.select(builder.fcmp_ordered(">", vector, zero), vector, zero)

        places = _vectors(builder, wide, _INDEX(0), _FLOAT, WIDTH)
        for part, place in zip(_vectors(builder, sums, row, _SHORT, WIDTH), places, strict=True):
            builder.store(rectified(builder.sitofp(builder.load(part, align=2), floats)), place, align=4)
        totals = [read(bias), zero, zero, zero]  # four sums need not wait for each other
        for unit in range(WIDTH):
            factor = builder.load(builder.gep(wide, [_INDEX(0), _INDEX(unit)]))
            first_lane = builder.insert_element(zero, factor, _INDEX(0))
            spread = builder.shuffle_vector(first_lane, zero, lanes(None))
            term = builder.fmul(spread, read(matrix, unit), flags=["contract"])
            totals[unit % 4] = builder.fadd(totals[unit % 4], term, flags=["contract"])
        total = builder.fadd(builder.fadd(*totals[:2]), builder.fadd(*totals[2:]))
        total = builder.fmul(rectified(total), read(last))
        for half in (16, 8, 4, 2, 1):
            swapped = lanes([lane ^ half for lane in range(_LANES)])
            total = builder.fadd(total, builder.shuffle_vector(total, zero, swapped))
        return builder.extract_element(total, _INDEX(0))

    return numba.float32(sums, numba.int64, matrix, bias, last), generate
