from .values import Table


def read_table(data: bytes | str) -> Table:
    text = data if isinstance(data, str) else data.decode(errors="replace")
    return Table([line.split("\t") for line in text.splitlines()])
