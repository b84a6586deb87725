"""Times the refusal of workbooks that are past a limit, and the reading of the largest that is not."""

import os
import statistics
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("SNAKES", TESTS.parent / "target/debug/snakes")
MIB = 1 << 20
CELLS = "xl/worksheets/sheet1.xml"
NUMBER = '<table:table-cell office:value-type="float" office:value="6" table:number-columns-repeated="{}"/>'


def sheet(rows):
    return [f"<worksheet><sheetData>{rows}</sheetData></worksheet>"]


def table(rows, columns, empty=0):
    row = f'<table:table-row table:number-rows-repeated="{rows}">{NUMBER.format(columns)}</table:table-row>'
    return [f'<table:table table:name="One">{"<table-cell/>" * empty}{row}</table:table>']


def question(square):
    words = f'<c t="inlineStr"><is><t>What is the square of {square}, and how do you know?</t></is></c>'
    return f"<row><c><v>{square}</v></c><c/>{words}<c><v>{square**2}</v></c></row>"


FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'

# The kind of workbook, the part that is replaced, its pieces, and what must be said.
CASES = {
    "9 MiB packed": ("xlsx", "xl/media/film", [os.urandom(9 * MIB)], "larger than 8 MiB"),
    "1 GiB unpacked": ("xlsx", CELLS, [b" " * MIB] * 1024, "unpacks to more"),
    "a cell at XFD1048576": ("xlsx", CELLS, sheet(FAR_CELL), "past the limit"),
    "the same, after 980,000 empty cells": ("xlsx", CELLS, sheet('<c r="A1" s="0"/>' * 980_000 + FAR_CELL), "past"),
    "3 million shared texts": ("xlsx", "xl/sharedStrings.xml", ["<sst>", "<si/>" * 3_000_000], "XML elements"),
    "3 million styles": ("xlsx", "xl/styles.xml", ["<cellXfs>", "<xf/>" * 3_000_000], "styles"),
    "a row repeated a billion times": ("ods", "content.xml", table(10**9, 100), "100,000 cells"),
    "a cell repeated a billion times": ("ods", "content.xml", table(1, 10**9), "past the limit"),
    "the same, after a million empty cells": ("ods", "content.xml", table(1, 10**9, 10**6), "past the limit"),
    "read: 10,000 questions": ("xlsx", CELLS, sheet("".join(map(question, range(1, 10_001)))), "10,000 squares"),
}


def write(path, kind, name, pieces):
    with zipfile.ZipFile(TESTS / f"fixtures/boards/spoilt.{kind}") as saved:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as workbook:
            for other in saved.namelist():
                if other != name:
                    workbook.writestr(other, saved.read(other))
            with workbook.open(name, "w") as part:
                for piece in pieces:
                    part.write(piece if isinstance(piece, bytes) else piece.encode())


def cost(path, expected):
    began = time.perf_counter()
    ran = subprocess.run(["/usr/bin/time", "-f", "%M", PROGRAM, "convert", path], capture_output=True, text=True)
    assert expected in ran.stderr, ran.stderr
    return 1000 * (time.perf_counter() - began), int(ran.stderr.split()[-1]) * 0.001024


with tempfile.TemporaryDirectory() as folder:
    for title, (kind, name, pieces, expected) in CASES.items():
        path = Path(folder) / f"board.{kind}"
        write(path, kind, name, pieces)
        times, peaks = zip(*(cost(path, expected) for _ in range(int(os.environ.get("RUNS", 5)))))
        print(f"{kind:5}{title:40}{statistics.median(times):8.0f} ms{max(peaks):6.0f} MB")
