"""Records the results of a released command line, or checks that a program still gives them."""
import argparse
import concurrent.futures
import csv
import hashlib
import itertools
import json
import os
import pathlib
import subprocess
import sys
import tempfile

from seeded_puzzles import seeded_puzzles

FOLDER = pathlib.Path(__file__).parent
TECHNIQUE_SETS = {
    "all": "all",
    "classic": "classic",
    # Without the patterns, the general techniques must find what those would have.
    "general": "given,leading-zero,digit-taken,column,last-digits,estimate,last-place,subset,bounds,nines",
}
LEVELS = [f"--level {level}" for level in ("easy", "medium", "hard", "expert")] + [f"--grade {n}" for n in range(1, 6)]


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:6]


def place_of(step):
    return step and [step["technique"], step["columns"], step.get("equation")]


def removals(steps):
    """What the steps do, however they are worded, and whether or not like neighbours are told as one."""
    joined = []
    for place, neighbours in itertools.groupby(steps, place_of):
        removed, cases = [], []
        for step in neighbours:
            removed += [(name, value) for name, values in step["removed"].items() for value in values]
            cases += [(case["assume"], removals(case["steps"]), place_of(case["dead_end"]))
                      for case in step.get("cases", [])]
        joined.append((place, sorted(removed), cases))
    return joined


def ask(program, arguments, puzzles=()):
    """The JSON results of a command: one for each of the puzzles, if there are any."""
    command = [program, *arguments.split(), "--json", *(["--batch", "-"] if puzzles else [])]
    done = subprocess.run(command, input="\n".join(puzzles), capture_output=True, encoding="utf-8", check=False)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    errors = [f"{puzzle}: {result['error']}" for puzzle, result in zip(puzzles, results) if "error" in result]
    if done.returncode != 0 or not results or (puzzles and len(results) != len(puzzles)):
        sys.exit("\n".join([f"{arguments} gave {len(results)} results and status {done.returncode}", *errors, done.stderr]))
    return results


def puzzle_rows(program, options, puzzles):
    rows = [{"options": options, "puzzle": puzzle} for puzzle in puzzles]
    for row, solved in zip(rows, ask(program, f"solve {options}", puzzles)):
        # Which solutions are listed first is not promised.
        listed = sorted(map(digest, solved["solutions"])) if len(solved["solutions"]) == solved["count"] else None
        row.update(count=solved["count"], solutions=digest([solved["puzzle"], listed]))
    for row, rated in zip(rows, ask(program, f"rate {options}", puzzles)):
        row.update({field: rated[field] for field in ("grade", "score", "steps", "cases")})
        row["techniques"] = digest([rated["techniques"], rated["status"]])
    for name, techniques in TECHNIQUE_SETS.items():
        for row, told in zip(rows, ask(program, f"explain --techniques {techniques} {options}", puzzles)):
            row[f"{name} status"] = told["status"] + ("+" if told.get("too_long") else "")
            row[f"{name} candidates"] = digest([told["carries"], told["start"], told["candidates"]])
            row[f"{name} removals"] = digest([removals(told["steps"]), place_of(told.get("dead_end"))])
    return rows


def solving_table(program, questions):
    """A row for each pair of options and a puzzle."""
    batches = []
    for options, group in itertools.groupby(questions, lambda question: question[0]):
        puzzles = [puzzle for _, puzzle in group]
        batches += [(options, puzzles[at:at + 100]) for at in range(0, len(puzzles), 100)]
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        return [row for rows in pool.map(lambda batch: puzzle_rows(program, *batch), batches) for row in rows]


def library_table(program, questions):
    entries = {entry["puzzle"]: digest([entry["collection"], entry["grade"], entry["techniques"], entry.get("author")])
               for entry in ask(program, "library")}
    return [row | {"entry": entries.get(row["puzzle"], "missing")} for row in solving_table(program, questions)]


def deal_table(program, questions):
    """For each run of `generate`: its last deal, what that deal's code gives, and a digest of all its deals."""
    def essence(deal):
        return [deal[field] for field in ("puzzle", "solution", "code", "level")]

    rows = []
    for options, _ in questions:
        deals = ask(program, f"generate {options}")
        last = deals[-1]
        rows.append({"options": options, "puzzle": last["puzzle"], "code": last["code"],
                     "deals": digest(list(map(essence, deals))),
                     "from code": digest(essence(ask(program, f"generate --code {last['code']}")[0]))})
    return rows


def deal_questions():
    runs = [f"{level} --seed {seed}" for level in LEVELS for seed in (0, 1, 2, 2**32 + 5)]
    # Long enough to use up a grade's supply of word puzzles, and to go round all the daily ones.
    runs += [f"{level} --seed 3 --count 250" for level in LEVELS]
    runs += [f"--date {date}" for date in ("1999-12-31", "2026-01-01", "2026-12-25", "2028-02-29", "2040-07-04")]
    runs += ["--level daily --date 2026-01-01 --count 500"]
    return [(options, None) for options in runs]


TABLES = {"library.tsv": library_table, "seeded.tsv": solving_table, "deals.tsv": deal_table}


def record(program):
    questions = {"library.tsv": [("", entry["puzzle"]) for entry in ask(program, "library")],
                 "seeded.tsv": seeded_puzzles(), "deals.tsv": deal_questions()}
    for name, table in TABLES.items():
        rows = table(program, questions[name])
        with open(FOLDER / name, "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, rows[0], delimiter="\t", lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


def check(program):
    failed = False
    for name, table in TABLES.items():
        with open(FOLDER / name, encoding="utf-8", newline="") as file:
            recorded = list(csv.DictReader(file, delimiter="\t"))
        rows = table(program, [(row["options"], row["puzzle"]) for row in recorded])
        changed = 0
        for then, now in zip(recorded, rows, strict=True):
            changes = [f"{field} was {value}, is {now[field]}" for field, value in then.items() if value != str(now[field])]
            if changes:
                changed += 1
                print(f"{name}: {then['options']} '{then['puzzle']}': {'; '.join(changes)}")
        print(f"{name}: {changed} of {len(recorded)} changed")
        failed = failed or changed > 0 or not recorded
    sys.exit(int(failed))


def main():
    actions = {"check": check, "record": record}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=actions)
    parser.add_argument("program", help="the path of an alphametic program")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_CONFIG_HOME=home, XDG_STATE_HOME=home)
        actions[arguments.action](arguments.program)


if __name__ == "__main__":
    main()
