"""Reading a workbook's cells.

It runs in a worker, under caps: a far-off cell, or one long text that many cells share, makes a
small file fill the memory, and calamine then aborts its process.
"""

import io
from collections.abc import Sequence
from typing import NamedTuple

from retinue_agents.documents.caps import cap_this_process

_MOST_CHARACTERS = 200 * 2**20


class Grid(NamedTuple):
    name: str
    first_row: int
    rows: Sequence[Sequence[object]]


class Workbooks:
    """The worker's service."""

    def read(self, data: bytes, most_cells: int) -> list[Grid] | None:
        """None for a damaged workbook. One that is too large raises MemoryError."""
        from python_calamine import CalamineError, CalamineWorkbook

        cap_this_process()
        grids, cells = [], 0
        try:
            book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                if (cells := cells + sheet.height * sheet.width) > most_cells:
                    raise MemoryError
                first_row = sheet.start[0] + 1 if sheet.start else 1
                grids.append(Grid(name, first_row, sheet.to_python()))
        except CalamineError:
            return None
        values = (value for grid in grids for row in grid.rows for value in row)
        if sum(len(value) for value in values if isinstance(value, str)) > _MOST_CHARACTERS:
            raise MemoryError
        return grids
