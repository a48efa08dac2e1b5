"""Invents puzzles of every kind for the record. Checking does not use this: the record holds the puzzles' text."""
import random
import re
import string

ZERO_RULES = ["--lone-zero", "--leading-zeros"]


def numbers(draw, base, count, longest):
    lengths = [draw.randint(max(1, longest - 2), longest) for _ in range(count)]
    return [draw.randrange(base ** (length - 1), base**length) for length in lengths]


# Each kind gives a true statement: a pattern, and the numbers for its {}.
def addition(draw, base, count=2, longest=5):
    terms = numbers(draw, base, count, longest)
    return " + ".join(["{}"] * count) + " = {}", [*terms, sum(terms)]


def several_words(draw, base):
    return addition(draw, base, draw.randint(3, 6), 4)


def many_words(draw, base):
    return addition(draw, base, draw.randint(8, 20), 2)


def difference(draw, base):
    a, b = numbers(draw, base, 2, 5)
    return "{} - {} = {}", [a + b, a, b]


def mixed(draw, base):
    c, b, a = sorted(numbers(draw, base, 3, 4))
    return draw.choice([("{} + {} - {} = {}", [a, b, c, a + b - c]), ("{} + {} = {} + {}", [a, c, b, a + c - b])])


def short_product(draw, base):
    a, b = numbers(draw, base, 1, 5)[0], draw.randrange(2, min(base, 10))
    return draw.choice([("{} * {} = {}", [a, b, a * b]), (f"{{}} * {b} = {{}}", [a, a * b]),
                        (f"{{}} / {b} = {{}}", [a * b, a])])


def product(draw, base):
    a, b, c = (draw.randrange(base, base**2) for _ in range(3))
    return draw.choice([("{} * {} = {}", [a, b, a * b]), ("{} * {} + {} = {}", [a, b, c, a * b + c]),
                        ("({} + {}) * {} = {}", [a, b, c, (a + b) * c]), ("{} / {} = {}", [a * b, a, b])])


def long_multiplication(draw, base):
    a = draw.randrange(base, base**3)
    digits = [draw.randrange(1, base) for _ in range(draw.randint(2, 3))]
    b = sum(digit * base**place for place, digit in enumerate(digits))
    return "{} * {} = [" + ", ".join(["{}"] * len(digits)) + "] = {}", [a, b, *(a * digit for digit in digits), a * b]


def power(draw, base):
    a, exponent = draw.randrange(2, base**2), draw.randint(2, 3)
    return draw.choice([(f"{{}}^{exponent} = {{}}", [a, a**exponent]), ("{}^{} = {}", [a, exponent, a**exponent])])


def equations(draw, base):
    a, b, c = numbers(draw, base, 3, 3)
    digit = draw.randrange(2, base)
    return draw.choice([("{} + {} = {}; {} + {} = {}", [a, b, a + b, b, c, b + c]),
                        ("{} + {} = {}; {} * {} = {}", [a, b, a + b, a, digit, a * digit]),
                        ("{} + {} = {} = {} - {}", [a, b, a + b, a + b + c, c])])


KINDS = [addition, several_words, many_words, difference, mixed, short_product, product, long_multiplication, power,
         equations]


def disguised(draw, base, kind, twist):
    letters = draw.sample(string.ascii_uppercase, base)

    def word(number):
        return (word(number // base) if number >= base else "") + letters[number % base]

    pattern, values = kind(draw, base)
    text = pattern.format(*map(word, values))
    letter = draw.choice([symbol for symbol in text if symbol in letters])
    digit = letters.index(letter)
    if twist == "given":
        return f"{text}; {letter} = {digit}"
    if twist == "written" and digit < 10:
        return text.replace(letter, str(digit))
    if twist == "blanks":
        return re.sub("[A-Z]", lambda found: "?" if draw.random() < 0.15 else found[0], text)
    if twist == "slip":  # Often leaves no solution.
        return text.replace(letter, draw.choice(letters), 1)
    return text


def seeded_puzzles():
    """Pairs of options and a puzzle."""
    draw = random.Random(1)
    groups = [(10, "", KINDS, ["", "", "", "given", "written", "blanks", "blanks", "slip", "slip"])]
    groups += [(base, "", KINDS, ["", "given", "blanks", "slip"]) for base in (5, 7)]
    groups += [(8, rule, KINDS, ["", "written", "slip"]) for rule in ZERO_RULES]
    groups += [(10, rule, KINDS, ["", "slip"]) for rule in ZERO_RULES]
    groups += [(base, "", [addition, several_words, difference], ["", "blanks", "slip"]) for base in (2, 3)]
    groups += [(base, "", [addition, difference, short_product], ["", "given"]) for base in (12, 16)]
    for base, rule, kinds, twists in groups:
        options = f"--base {base} {rule}".strip()
        yield from ((options, disguised(draw, base, kind, twist)) for kind in kinds for twist in twists)
    for rule in ["", *ZERO_RULES]:
        for puzzle in ["A + B = A", "AB + C = AB", "AB * C = C", "A + A = BA", "AB - AB = C"]:
            yield f"--base 10 {rule}".strip(), puzzle
    yield from (("--base 36", puzzle) for puzzle in ["TO + GO = OUT", "AB + BA = CAC", "AB * 4 = CA"])
