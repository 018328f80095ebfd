"""The program that reads a Python solution as a compiler would, and decides what its paste keeps.

Its arguments are the limits of the marked parts, the same before they were grown to whole
statements, how deep calls may nest, the site, and the function's spellings.
The file `readings` has the texts to try in turn.
"""

import os
import sys
import warnings

# The other scripts cannot even be imported by an older Python.
if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"error: this is Python {sys.version.split()[0]}")
# `PYTHONSAFEPATH` keeps a script's own folder off the path.
sys.path.insert(0, os.path.dirname(__file__))
import loose
import marked
import places
import trial
from cut import Cut
from findings import Findings
from reading import COMPILE_ERRORS, Reading
from watcher import Watcher


def first_that_compiles(texts: list[str], findings: Findings) -> "Reading | None":
    for number, text in enumerate(texts):
        try:
            reading = Reading(text)
        except COMPILE_ERRORS as error:
            last_error = error
            continue
        findings.write("reading", number)
        for warning in reading.warnings:
            findings.write("warning", warning.lineno, warning.message)
        return reading
    findings.write_compile_error(last_error)
    return None


def ranges_in(text: str) -> list[range]:
    limits = [int(limit) for limit in text.split()]
    return [range(start, stop) for start, stop in zip(limits[::2], limits[1::2])]


def check(
    findings: Findings,
    marked_parts: str,
    between_markers: str,
    depth: str,
    site_name: str,
    *function_names: str,
) -> None:
    os.chdir(places.FOLDER)
    with open("readings", encoding="utf-8", newline="") as file:
        reading = first_that_compiles(file.read().split("\0"), findings)
    if reading is None:
        return
    warnings.simplefilter("ignore")
    strays = marked.stray_lines(reading, ranges_in(between_markers))
    for span in strays:
        findings.write("stray", span.start, span.stop)
    if strays:
        reading = reading.without(strays)
    spellings = set(function_names)
    statements = reading.statements(ranges_in(marked_parts))
    findings.write_outline(reading, spellings)
    for name in sorted(loose.join_members(statements, spellings)):
        findings.write("member", name)

    places.hide_scripts()
    watcher = Watcher(places.FOLDER)
    watcher.start()
    cut = Cut(statements, spellings)
    findings.write_cut(statements, cut)
    if site_name == "LintCode":
        findings.write_needs_of_plain_python(cut.file.statements, reading)
    findings.write_end_of_check()
    if cut.plan.in_doubt:
        trial.run(cut, watcher, int(depth), findings.write_fate)


def main() -> None:
    findings = Findings()
    # A launcher such as pyenv's is then passed by on each run.
    findings.write("interpreter", sys.executable)
    try:
        check(findings, *sys.argv[1:])
    except Exception as error:
        findings.write_failure(error)


if __name__ == "__main__":
    main()
    os._exit(0)  # A thread of the user's may still be running.
