"""Plays real pages in Chromium, by touch at a phone's size and by keyboard. Argument: the command line program."""

import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

PROGRAM = sys.argv.pop(1)
SHOTS = os.environ.get("PAGE_SCREENSHOTS")
DIVISION = "TASTES / SALT = SHE [TPBH, STTES, -, SIOAT, OISB]"


def run(*arguments, given=None):
    return subprocess.run([PROGRAM, *arguments], input=given, capture_output=True, text=True, check=False)


def solutions_of(puzzle):
    return json.loads(run("solve", "--json", "--limit", "99", puzzle).stdout)["solutions"]


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for name in ("DATA", "CONFIG", "STATE", "CACHE"):
            os.environ[f"XDG_{name}_HOME"] = str(cls.folder)
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
        for flag in flags.split() + ["disable-dev-shm-usage"] + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def write(self, puzzles, *options):
        path = self.folder / f"{self.id()}-{len(list(self.folder.glob('*.html')))}.html"
        made = run("page", "--batch", "-", "--output", str(path), *options, given="\n".join(puzzles))
        self.assertEqual(made.returncode, 0, made.stderr)
        return path

    def open(self, puzzles, *options, phone=True, dark=False):
        size = {"width": 360, "height": 640} if phone else {"width": 1200, "height": 800}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {**size, "deviceScaleFactor": 1, "mobile": phone})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [scheme]})
        path = self.write(puzzles, *options)
        self.browser.get(path.as_uri())
        return path

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [found.text for found in self.browser.find_elements(By.CSS_SELECTOR, selector)]

    def tap(self, selector):
        x, y = self.browser.execute_script(
            """arguments[0].scrollIntoView({block: "nearest", inline: "nearest"});
               const box = arguments[0].getBoundingClientRect();
               window.tapped = new Promise((done) => addEventListener("click", done, {once: true}));
               return [box.x + box.width / 2, box.y + box.height / 2]""",
            self.find(selector),
        )
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.browser.execute_async_script("tapped.then(() => arguments[0]())")

    def give(self, letter, digit):
        self.tap(f'#board [aria-label^="{letter},"]')
        self.tap(f"#keys button:nth-child({digit + 1})")

    def type(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def says(self):
        return self.find("#coach").text

    def look(self, name):
        if SHOTS:
            self.browser.save_screenshot(f"{SHOTS}/{name}.png")

    def check_fits_fingers(self):
        small, unnamed, overflow = self.browser.execute_script(
            """const all = [...document.querySelectorAll("button")].filter((one) => one.offsetParent);
               const side = (one) => Math.min(one.getBoundingClientRect().width, one.getBoundingClientRect().height);
               return [all.filter((one) => side(one) < 44).length, all.filter((one) => !one.ariaLabel && !one.innerText).length,
                       document.documentElement.scrollWidth - 360]"""
        )
        self.assertEqual((small, unnamed, overflow), (0, 0, 0))

    def test_a_win_by_touch_leads_to_the_solution_the_next_puzzle_and_the_secret(self):
        self.open(["TO + GO = OUT", "3? + ?5 = 62"], "--secret", "Well done!")
        self.check_fits_fingers()
        self.assertEqual(self.find("#message").text, "____ ____!")
        board = self.find("#board").rect
        self.give("O", 0)
        self.assertEqual(self.says(), "The leading digit cannot be zero")
        self.give("O", 1)
        self.assertEqual(self.texts('[aria-label^="O,"]'), ["O\n1"] * 3)
        self.assertEqual(self.texts("#keys .used"), ["1"])
        self.give("T", 1)
        self.assertEqual(self.says(), "Digit already used")
        self.tap("#nudge")
        self.assertEqual(self.says(), "Look at the units column: you have O as 1. What does 1 + 1 make?")
        self.assertEqual(len(self.texts(".lit")), 3)
        self.look("phone-nudge")
        self.assertEqual(self.find("#board").rect, board)
        self.assertFalse(self.find("#solution").is_displayed())
        for letter, digit in (("T", 2), ("G", 7), ("U", 0)):
            self.give(letter, digit)
        self.assertIn("not right yet", self.says())
        self.tap("#nudge")
        self.assertIn("7 cannot be right for G", self.says())
        self.give("G", 8)
        self.assertIn("You win", self.says())
        self.assertIn("21 + 81 = 102", self.find("#solution").text)
        self.assertEqual(self.find("#message").text, "W_l_ d_n_!")
        self.look("phone-win")
        self.tap("#next")
        self.tap("#keys button:nth-child(8)")
        self.look("phone-blanks")
        self.tap("#keys button:nth-child(3)")
        self.assertEqual((self.find("#message").text, self.texts("#list button")), ("Well done!", ["1 ✓", "2 ✓"]))

    def test_hints_and_digits_outlast_a_reload_for_that_set_alone(self):
        first = self.open(["TO + GO = OUT", "SEND + MORE = MONEY"], phone=False)
        self.find("#list button:nth-child(2)").click()
        self.type("s1")
        self.type("m")
        self.find("#hint").click()
        self.assertIn("M is 1", self.says())
        self.assertEqual(self.find('[aria-label^="S,"]').get_attribute("aria-label"), "S, empty")
        self.type("m7")
        self.assertIn("locked", self.says())
        self.type("e5")
        self.browser.refresh()
        self.assertEqual((self.find("#position").text, self.find("#hint").text), ("Puzzle 2 of 2", "Hint (2 left)"))
        self.assertEqual(self.texts('[aria-label="E, 5"]'), ["E\n5"] * 3)
        for _ in range(3):
            self.find("#hint").click()
        self.assertIn("No hints", self.says())
        self.find("#nudge").click()
        self.find("#nudge").click()
        self.look("desktop")
        self.open(["I + BB = ILL", "SEND + MORE = MONEY"], phone=False)
        self.find("#list button:nth-child(2)").click()
        self.assertEqual(self.find("#hint").text, "Hint (3 left)")
        self.browser.get(first.as_uri())
        self.assertEqual(self.find("#hint").text, "Hint (0 left)")

    def test_any_true_sum_wins_by_keyboard(self):
        deal = run("generate", "--level", "easy", "--seed", "1").stdout
        self.open([deal], phone=False)
        for solution in (solutions_of(deal)[0], solutions_of(deal)[-1]):
            self.type("3", Keys.BACKSPACE, Keys.ARROW_RIGHT)
            self.assertEqual(self.find(".selected .tile").text, "H")
            self.type("".join(f"{letter}{digit}" for letter, digit in solution.items()))
            self.assertIn("You win", self.says())
            self.type(Keys.ENTER)
            self.assertEqual(self.texts("#keys .used"), [])

    def test_the_largest_value_wins_a_question_that_asks_for_it(self):
        self.open(["TWO + TWO = FOUR; W is even; find the largest FOUR"], dark=True)
        self.assertEqual(self.texts("#clauses li"), ["W is even", "How large can FOUR be?"])
        self.type("765130")
        self.assertIn("not right yet", self.says())
        self.look("phone-question")
        self.type(*[Keys.BACKSPACE] * 6, "t9w2o8f1u5r6")
        self.assertIn("The answer is 1856", self.says())

    def test_a_long_division_is_won_on_a_phone_by_following_nudges(self):
        self.open([DIVISION])
        self.check_fits_fingers()
        self.assertIn("sideways", self.says())
        solution = solutions_of(DIVISION)[0]
        for turn in range(len(solution)):
            self.tap("#nudge")
            self.assertNotRegex(self.says(), "[α-ω{]")
            if turn == 2:
                self.look("phone-division")
            digit = solution[self.find(".selected .tile").get_attribute("textContent")]
            self.tap(f"#keys button:nth-child({digit + 1})")
        self.assertIn("You win", self.says())

    def test_another_base_is_stated_above_the_board_and_typed_with_letters(self):
        self.open(["A + BB = ACC"], "--base", "16")
        self.assertLess(self.find("#clauses").rect["y"], self.find("#board").rect["y"])
        self.type("1f0")
        self.assertIn("You win", self.says())

    def test_a_right_to_left_script_keeps_its_places(self):
        self.open(["אב + גב = בדא"], "--title", "חידות")
        tiles = self.browser.find_elements(By.CSS_SELECTOR, "button.cell")
        self.assertLess(tiles[0].rect["x"], tiles[1].rect["x"])
        self.assertEqual(tiles[0].text, "א\n–")
        self.tap("#hint")
        self.tap("#nudge")
        self.tap("#nudge")
        self.look("phone-hebrew")
        self.type("280")
        self.assertIn("You win", self.says())

    def test_hostile_words_stay_text_and_nothing_may_be_fetched(self):
        hostile = "</script></title><img src=x onerror=alert(1)><!-- {data} $& \"'"
        self.open(["TO + GO = OUT"], "--title", hostile, "--instructions", hostile, "--secret", hostile)
        self.type("2180")
        for shown in ("#title", "#own-instructions", "#message"):
            self.assertEqual(self.find(shown).get_attribute("textContent"), hostile)
        self.assertEqual((self.browser.title, self.texts("img")), (hostile, []))
        self.check_fits_fingers()
        outcome = self.browser.execute_async_script('fetch("data:,x").then(() => "fetched", () => "refused").then(arguments[0])')
        self.assertEqual(outcome, "refused")
        self.assertIn("Content Security Policy", self.browser.get_log("browser")[0]["message"])

    def test_it_plays_where_storage_is_refused(self):
        refusal = 'Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})'
        added = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": refusal})
        self.addCleanup(self.browser.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument", added)
        self.open(["TO + GO = OUT"], "--title", "No storage")
        self.type("2180")
        self.assertIn("You win", self.says())
        self.assertIn("not keeping", self.find("#storage").text)

    def test_hints_and_solutions_can_be_left_out(self):
        path = self.open(["TO + GO = OUT"], "--no-hints", "--no-solutions", "--title", "Bare")
        self.assertFalse(self.find("#nudge").is_displayed())
        self.type("2180")
        self.assertIn("You win", self.says())
        self.assertFalse(self.find("#solution").is_displayed())
        self.assertNotIn("just a carry", path.read_text())

    def test_twenty_hard_puzzles_are_small_and_too_many_are_refused(self):
        hardest = run("library", "--grade", "5").stdout.splitlines()[:20]
        self.assertLess(self.write(hardest).stat().st_size, 200_000)
        target = self.folder / "refused"
        for given, cause in (("A + A = B\n" * 501, "at most 500"), ("AB + CD = EFGH", "no solution"), ("???? + ???? = ????", "too many")):
            refused = run("page", "--batch", "-", "--output", str(target), given=given)
            self.assertEqual((refused.returncode, cause in refused.stderr, target.exists()), (2, True, False))


unittest.main()
