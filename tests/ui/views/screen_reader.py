"""Wins a game and uses the Assistant knowing only what AT-SPI tells a screen reader. Argument: the window's program."""

import itertools
import re
import subprocess
import sys
from listener import hear, heard, keys, wait_for


def true_sum(words):
    letters = list(dict.fromkeys("".join(words)))
    for digits in itertools.permutations("0123456789", len(letters)):
        a, b, total = (word.translate(str.maketrans("".join(letters), "".join(digits))) for word in words)
        if "0" not in a[0] + b[0] + total[0] and int(a) + int(b) == int(total):
            return dict(zip(letters, digits))
    sys.exit(f"{words} has no solution")


def win_a_game():
    def hear_the_puzzle():
        subprocess.run(["xdotool", "mousemove", "700", "45", "key", "Left"], check=True)
        return next(filter(None, (re.search(r"(\w) selected, open\. Puzzle: (\w+) \+ (\w+) = (\w+)", text) for text in heard)), None)

    letter, *words = wait_for("the puzzle", hear_the_puzzle).groups()
    digits = true_sum(words)
    keys("0")
    hear("The leading digit cannot be zero")
    for _ in range(len(digits) - 1):
        keys(digits[letter])
        last, letter = letter, hear(rf"(\w) selected, open.*{letter} is {digits[letter]}").group(1)
    keys(digits[last])
    hear("Digit already used")
    keys(digits[letter])
    hear("You win!")


def use_the_assistant():
    keys("ctrl+2")
    hear(r"Read as SEND \+ MORE = MONEY")
    keys("m")
    hear(r"M, 1, open\. Candidates: 1 to 9\.")
    keys("7", "Return")
    hear("A dead end.*You supposed M = 7")
    keys("ctrl+b")
    hear("Taken back")
    keys("F8")
    hear("two numbers carry at most 1")
    keys("5")
    hear(r"M, 5, gone\. Candidates: 1\.")
    keys("Return")
    hear(r"Why not M = 5\?")
    keys("Escape", "F5")
    hear(r"Solved\. 9567 \+ 1085 = 10652")


def use_the_library():
    keys("ctrl+3")
    hear(r"SEND \+ MORE = MONEY\. Assistant, .* in Recent work")
    keys("Down", "Right")
    hear(r"Gentle\. 2 of \d+ in ")


window = subprocess.Popen([sys.argv[1], "--play", "easy", "--seed", "3"])
try:
    win_a_game()
    use_the_assistant()
    use_the_library()
finally:
    window.terminate()
sys.exit(window.wait(10))
