from collections.abc import Sequence

from .values import Column, EntryList, Field, Row, Table


def interpret(
    table: Table, fields: Sequence[Field] | None = None, *, day_first: bool | None = None
) -> EntryList:
    rows = [Row(line, row[0].strip()) for line, row in enumerate(table.rows, 1) if any(row)]
    return EntryList([Column("", Field.NAME, [row.name for row in rows[:3]])], rows, [])
