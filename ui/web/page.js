// Plays a set of puzzles. Their layout, true sums, nudges and sentences all come as data: nothing here does arithmetic.
"use strict";

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box In hundredths of a tile.
 *
 * @typedef {object} Figure
 * @property {number} width
 * @property {number} height
 * @property {number} pitch The width of a cell.
 * @property {number} thickness Of a rule.
 * @property {[Box, number | string][]} cells Each shows a place, or a written digit or sign.
 * @property {[Box, text: string, size: number, isCarry: boolean][]} labels
 * @property {Box[]} rules
 * @property {[number, number][][]} brackets
 *
 * @typedef {{name: string, isBlank?: boolean, isLeading?: boolean, given?: number}} Place A letter or a blank.
 * @typedef {{text: string, cells: number[]}} NudgeStep
 *
 * @typedef {object} Puzzle In its texts, a tab starts or ends what is bold.
 * @property {string} spoken
 * @property {Figure} figure
 * @property {Place[]} places
 * @property {number} distinct The first this many places have different digits.
 * @property {number[]} digits Those that may be used.
 * @property {string[]} clauses
 * @property {string} sums The winning ones, end to end, with a character for each place.
 * @property {string} answer
 * @property {{places: number[], steps: NudgeStep[]}[]} nudges For each line of the solution that finds digits.
 * @property {{number?: string, text: string, table?: string[][]}[]} solution
 *
 * @typedef {object} PuzzleSet
 * @property {string} id
 * @property {string} title
 * @property {string} instructions
 * @property {boolean} hasOwnInstructions
 * @property {string} secret
 * @property {number} hints For each puzzle.
 * @property {Record<string, string>} sentences
 * @property {Puzzle[]} puzzles
 *
 * @typedef {{digits: (number | null)[], hinted: number[], solved: boolean}} Progress
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {PuzzleSet} */
const set = JSON.parse(byId("data").textContent || "");
const highestBase = 36;

// Progress

/** @param {number | string} name */
const keyOf = (name) => `alphametic-page-1/${set.id}/${name}`;

function noteRefusal() {
  byId("storage").hidden = false;
  byId("storage").textContent = set.sentences.notKept;
}

/**
 * @param {number | string} name
 * @param {unknown} value
 */
function keep(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    noteRefusal();
  }
}

/** @param {number | string} name */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) || "null");
  } catch {
    return null;
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
const freshProgress = (puzzle) => ({
  digits: puzzle.places.map((place) => place.given ?? null),
  hinted: [],
  solved: false,
});

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Progress}
 */
function progressOn(puzzle, index) {
  const kept = recall(index);
  const isDigit = (/** @type {number | null} */ digit) => digit === null || puzzle.digits.includes(digit);
  const isSound =
    Array.isArray(kept?.digits) && kept.digits.length === puzzle.places.length && kept.digits.every(isDigit);
  return isSound && Array.isArray(kept.hinted) ? kept : freshProgress(puzzle);
}

const progress = set.puzzles.map(progressOn);

// The rules

/** One puzzle on the board. */
class Game {
  /** @param {number} index */
  constructor(index) {
    this.index = index;
    this.puzzle = set.puzzles[index];
    const digits = [...this.puzzle.sums].map((symbol) => parseInt(symbol, highestBase));
    const count = this.puzzle.places.length;
    this.sums = Array.from({ length: digits.length / count }, (_, at) => digits.slice(at * count, (at + 1) * count));
    this.places = this.puzzle.places.map((_, place) => place);
    /** @type {number | undefined} */
    this.selected = this.openFrom(0);
    this.hasChosen = false;
    this.nudgesAsked = 0;
    /** @type {number[]} */
    this.wrong = [];
    /** @type {number[]} */
    this.filledOrder = [];
  }

  get progress() {
    return progress[this.index];
  }

  get digits() {
    return this.progress.digits;
  }

  get isFull() {
    return !this.digits.includes(null);
  }

  get isWon() {
    return this.isFull && this.sumsKeeping(this.places).length > 0;
  }

  get hintsLeft() {
    return set.hints - this.progress.hinted.length;
  }

  /** @param {number} place */
  isLocked(place) {
    return this.puzzle.places[place].given !== undefined || this.progress.hinted.includes(place);
  }

  /** @param {number} start */
  openFrom(start) {
    return [...this.places.slice(start), ...this.places].find((place) => this.digits[place] === null);
  }

  /**
   * The place whose digit another may not share.
   * @param {number} digit
   * @param {number} asker
   */
  holderOf(digit, asker) {
    const holder = this.digits.slice(0, this.puzzle.distinct).indexOf(digit);
    return holder < 0 || asker >= this.puzzle.distinct ? undefined : holder;
  }

  /** @param {number[]} places */
  sumsKeeping(places) {
    return this.sums.filter((sum) => places.every((place) => (this.digits[place] ?? sum[place]) === sum[place]));
  }

  /** The true sum that keeps the hints and the most other digits, and the places that it does not keep. */
  nearestSum() {
    const missed = (/** @type {number[]} */ sum) =>
      this.places.filter((place) => (this.digits[place] ?? sum[place]) !== sum[place]);
    const sums = this.sumsKeeping(this.places.filter((place) => this.isLocked(place)));
    const sum = sums.reduce(
      (best, other) => (missed(other).length < missed(best).length ? other : best),
      sums[0] ?? this.sums[0],
    );
    return { sum, misplaced: missed(sum) };
  }

  /**
   * Those that a place has in the true sums that keep the digits of some others.
   * @param {number} place
   * @param {number[]} kept
   */
  winningDigits(place, kept) {
    return new Set(this.sumsKeeping(kept).map((sum) => sum[place]));
  }

  /** The first line of the solution that the board does not yet show, or else the place with the least choice. */
  nextStep() {
    const isOpen = (/** @type {number} */ place) => this.digits[place] === null;
    const line = this.puzzle.nudges.find((one) => one.places.some(isOpen));
    if (line) return { place: line.places.filter(isOpen)[0], steps: line.steps };
    const choices = (/** @type {number} */ place) => this.winningDigits(place, this.places).size;
    const place = this.places.filter(isOpen).sort((one, other) => choices(one) - choices(other))[0];
    const cells = this.puzzle.figure.cells.flatMap(([, shown], cell) => (shown === place ? [cell] : []));
    return { place, steps: [{ text: set.sentences[choices(place) > 1 ? "choice" : "forced"], cells }] };
  }

  /**
   * The name of the sentence that refuses a move, if one does.
   * @param {number} place
   * @param {number | null} digit
   */
  refusalOf(place, digit) {
    if (digit === this.digits[place]) return undefined;
    if (this.isLocked(place)) return "locked";
    if (digit !== null && this.holderOf(digit, place) !== undefined) return "digitUsed";
    return digit === 0 && this.puzzle.places[place].isLeading ? "leadingZero" : undefined;
  }
}

let game = new Game(set.puzzles[recall("at")]?.places ? recall("at") : 0);

// Drawing

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {string} text
 */
const prose = (tag, text) =>
  element(tag, "", ...text.split("\t").map((part, at) => (at % 2 ? element("b", "", part) : part)));

/**
 * @param {string} pattern
 * @param {Record<string, string | number>} slots
 */
const fill = (pattern, slots) => pattern.replace(/\{(\w+)\}/g, (whole, name) => String(slots[name] ?? whole));

/**
 * A name is set apart, so that one in a right-to-left script does not turn its sentence round.
 * @param {number} place
 */
function slotsOf(place) {
  const { name } = game.puzzle.places[place];
  const digit = game.digits[place];
  return { place: /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`, digit: digit === null ? "" : String(digit) };
}

/**
 * @template {HTMLElement | SVGElement} Part
 * @param {Part} part
 * @param {Record<string, string | number>} values
 */
function styled(part, values) {
  for (const [name, value] of Object.entries(values)) part.style.setProperty(`--${name}`, String(value));
  return part;
}

/**
 * @template {HTMLElement | SVGElement} Part
 * @param {Part} part
 * @param {Box} box
 */
const placed = (part, [x, y, w, h]) => styled(part, { x, y, w, h });

/**
 * @param {string} label
 * @param {string} className
 * @param {(event: MouseEvent) => void} pressed
 */
function button(label, className, pressed) {
  const made = element("button", className, label);
  made.addEventListener("click", pressed);
  return made;
}

/** @param {Figure} figure */
function drawBrackets(figure) {
  const namespace = "http://www.w3.org/2000/svg";
  const drawing = placed(document.createElementNS(namespace, "svg"), [0, 0, figure.width, figure.height]);
  drawing.setAttribute("viewBox", `0 0 ${figure.width} ${figure.height}`);
  drawing.setAttribute("stroke-width", String(figure.thickness));
  drawing.setAttribute("aria-hidden", "true");
  for (const points of figure.brackets)
    drawing.appendChild(document.createElementNS(namespace, "polyline")).setAttribute("points", points.join(" "));
  return drawing;
}

/** @param {[Box, number | string]} cell */
function drawCell([box, shown]) {
  if (typeof shown === "string") return placed(element("div", "cell", element("span", "tile", shown)), box);
  const { name, isBlank } = game.puzzle.places[shown];
  const cell = button("", isBlank ? "cell blank" : "cell", () => select(shown));
  cell.append(...(isBlank ? [element("span", "tile")] : [element("span", "tile", name), element("span", "under")]));
  cell.dataset.place = String(shown);
  cell.addEventListener("focus", () => cell.matches(":focus-visible") && game.selected !== shown && select(shown));
  return placed(styled(cell, { colour: isBlank ? "var(--accent)" : `var(--letter-${shown % 10})` }), box);
}

/** @param {Puzzle["solution"][number]} line */
function drawLine({ number, text, table }) {
  const paragraph = prose("p", number ? `${number}. ${text}` : text);
  if (!table) return [paragraph];
  const rows = table.map((row, at) => element("tr", "", ...row.map((cell) => prose(at ? "td" : "th", cell))));
  return [paragraph, element("div", "", element("table", "", ...rows))];
}

function drawPuzzle() {
  const { figure, spoken, clauses, digits, solution } = game.puzzle;
  const board = styled(byId("board"), { width: figure.width, height: figure.height, pitch: figure.pitch });
  board.setAttribute("aria-label", spoken);
  board.classList.remove("cheering");
  board.replaceChildren(
    ...figure.cells.map(drawCell),
    ...figure.labels.map(([box, text, size, isCarry]) =>
      placed(styled(element("div", isCarry ? "label carry" : "label", text), { size }), box),
    ),
    ...figure.rules.map((box) => placed(element("div", "rule"), box)),
    drawBrackets(figure),
  );
  byId("scroller").scrollLeft = byId("scroller").scrollWidth; // A sum starts at its units.
  byId("position").textContent = fill(set.sentences.position, { number: game.index + 1, count: set.puzzles.length });
  byId("clauses").replaceChildren(...clauses.map((clause) => element("li", "", clause)));
  byId("lines").replaceChildren(...solution.flatMap(drawLine));
  byId("keys").replaceChildren(
    ...digits.map((digit) => button(String(digit), "", () => press(digit, false))),
    button("Del", "erase", () => press(null, false)),
  );
}

const cellElements = () =>
  [...byId("board").querySelectorAll(".cell")].map((cell) => /** @type {HTMLElement} */ (cell));

/** @param {number[]} lit */
function showBoard(lit) {
  const isWon = game.isWon;
  byId("board").classList.toggle("won", isWon);
  cellElements().forEach((cell, index) => {
    cell.classList.toggle("lit", lit.includes(index));
    if (!cell.dataset.place || !cell.lastElementChild) return;
    const place = Number(cell.dataset.place);
    const slots = slotsOf(place);
    const marks = {
      selected: place === game.selected && !isWon,
      locked: game.isLocked(place),
      wrong: game.wrong.includes(place),
    };
    for (const [mark, isOn] of Object.entries(marks)) cell.classList.toggle(mark, isOn);
    cell.lastElementChild.textContent = slots.digit || (game.puzzle.places[place].isBlank ? "" : "–");
    cell.lastElementChild.classList.toggle("empty", !slots.digit);
    const state = marks.locked ? "placeLocked" : marks.wrong ? "placeWrong" : "placeFilled";
    cell.setAttribute("aria-label", fill(set.sentences[slots.digit ? state : "placeEmpty"], slots));
    cell.setAttribute("aria-pressed", String(marks.selected));
  });
  game.puzzle.digits.forEach((digit, at) => {
    const key = byId("keys").children[at];
    const holder = game.holderOf(digit, game.selected ?? 0);
    key.classList.toggle("used", holder !== undefined);
    key.setAttribute("aria-label", holder === undefined ? String(digit) : fill(set.sentences.keyUsed, slotsOf(holder)));
  });
}

/** The secret's letters are shared out among the puzzles, so that it takes them all. */
function showSecret() {
  const characters = [...set.secret];
  const isLetter = (/** @type {string} */ character) => /[\p{L}\p{N}]/u.test(character);
  const shares = Math.min(progress.length, characters.filter(isLetter).length);
  const isOut = (/** @type {number} */ letter) =>
    progress.every((one, at) => one.solved || at % shares !== letter % shares);
  let letter = 0;
  byId("message").textContent = characters
    .map((character) => (!isLetter(character) || isOut(letter++) ? character : "_"))
    .join("");
}

function showSet() {
  progress.forEach(({ solved }, at) => {
    const entry = byId("list").children[at];
    entry.textContent = solved ? `${at + 1} ✓` : String(at + 1);
    entry.classList.toggle("solved", solved);
    entry.setAttribute("aria-current", String(at === game.index));
    entry.setAttribute("aria-label", fill(set.sentences[solved ? "listedSolved" : "listed"], { number: at + 1 }));
  });
  showSecret();
}

const isCutOff = () => byId("scroller").scrollWidth > byId("scroller").clientWidth + 1;

/**
 * Brings the whole page up to date, with something to say under the board.
 * @param {string} text
 * @param {"" | "notice" | "good" | "bad"} tone
 * @param {number[]} lit
 */
function show(text = set.sentences[isCutOff() ? "promptWide" : "prompt"], tone = "", lit = []) {
  const isWon = game.isWon;
  const isAllSolved = progress.every((one) => one.solved);
  const cheer = [set.sentences.win, game.puzzle.answer, isAllSolved ? set.sentences.allSolved : ""].join(" ");
  byId("coach").replaceChildren(prose("p", isWon ? cheer : text));
  byId("coach").className = isWon ? "good" : tone;
  byId("coach").classList.toggle("long", !isWon && text.length > 100);
  byId("hint").textContent = fill(set.sentences.hintButton, { count: game.hintsLeft });
  for (const id of ["hint", "nudge"]) byId(id).toggleAttribute("disabled", isWon);
  byId("keys").hidden = isWon;
  byId("ways").hidden = !isWon;
  byId("next").hidden = isAllSolved;
  byId("solution").hidden = !isWon || game.puzzle.solution.length === 0;
  showBoard(lit);
  showSet();
}

// Moves

/** Keeps the selected place in view, and the keyboard's focus on it if that is on the board. */
function followSelection() {
  const cells = cellElements().filter((cell) => cell.classList.contains("selected"));
  if (cells.some((cell) => cell === document.activeElement)) return;
  if (byId("board").contains(document.activeElement)) cells[0]?.focus({ preventScroll: true });
  cells[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {number} place */
function select(place) {
  if (game.isWon) return;
  game.selected = place;
  game.hasChosen = true;
  showBoard(cellElements().flatMap((cell, index) => (cell.classList.contains("lit") ? [index] : [])));
}

/** @param {string} [news] */
function afterMove(news) {
  game.nudgesAsked = 0;
  game.progress.solved ||= game.isWon;
  keep(game.index, game.progress);
  if (news) show(news, "notice");
  else if (game.isFull) show(set.sentences.notTrue, "bad");
  else show();
  if (!game.isWon) return followSelection();
  byId("board").classList.add("cheering");
  byId(byId("next").hidden ? "again" : "next").focus({ preventScroll: true });
}

/**
 * @param {number | null} digit Null clears the place.
 * @param {boolean} movesOn
 */
function press(digit, movesOn) {
  const place = game.selected;
  if (game.isWon) return;
  if (place === undefined) return show(set.sentences.noPlace, "bad");
  const refusal = game.refusalOf(place, digit);
  if (refusal) return show(set.sentences[refusal], "bad");
  if (digit !== game.digits[place]) game.wrong = game.wrong.filter((other) => other !== place);
  game.digits[place] = digit;
  game.filledOrder.push(place);
  if (digit !== null && (movesOn || game.puzzle.places[place].isBlank)) {
    game.selected = game.openFrom(place) ?? place;
    game.hasChosen = false;
  }
  afterMove();
}

function nudge() {
  const [wrong] = game.nearestSum().misplaced;
  game.hasChosen = false;
  if (wrong === undefined) {
    const { place, steps } = game.nextStep();
    const step = steps[game.nudgesAsked++ % steps.length];
    game.selected = place;
    show(fill(step.text, slotsOf(place)), "notice", step.cells);
  } else {
    game.selected = wrong;
    game.wrong = [wrong];
    show(fill(set.sentences[game.sumsKeeping([wrong]).length > 0 ? "mistake" : "impossible"], slotsOf(wrong)), "bad");
  }
  followSelection();
}

function hint() {
  if (game.hintsLeft <= 0) return show(set.sentences.noHints, "bad");
  const { sum, misplaced } = game.nearestSum();
  const place = (game.hasChosen ? game.selected : undefined) ?? misplaced[0] ?? game.nextStep().place;
  game.hasChosen = false;
  if (game.digits[place] === sum[place]) return show(fill(set.sentences.alreadyRight, slotsOf(place)), "good");
  const isForced =
    game.winningDigits(
      place,
      game.places.filter((other) => !misplaced.includes(other)),
    ).size === 1;
  const holder = game.holderOf(sum[place], place);
  if (holder !== undefined) game.digits[holder] = null;
  game.digits[place] = sum[place];
  game.progress.hinted.push(place);
  game.wrong = misplaced.filter((other) => other !== place && other !== holder);
  game.selected = game.wrong[0] ?? game.openFrom(place);
  const news = fill(set.sentences[isForced ? "hinted" : "hintedChoice"], slotsOf(place));
  afterMove(game.wrong.length > 0 ? `${news} ${set.sentences.mustChange}` : news);
}

/** @param {number} index */
function openPuzzle(index) {
  game = new Game(index);
  keep("at", index);
  drawPuzzle();
  show();
  byId("position").focus();
  window.scrollTo(0, 0);
}

/**
 * Selects the nearest place in a direction.
 * @param {number} across
 * @param {number} down
 */
function moveSelection(across, down) {
  const cells = cellElements().filter((cell) => cell.dataset.place);
  const from =
    cells.find((cell) => cell === document.activeElement) ??
    cells.find((cell) => cell.classList.contains("selected")) ??
    cells[0];
  const ahead = (/** @type {HTMLElement} */ cell) =>
    (cell.offsetLeft - from.offsetLeft) * across + (cell.offsetTop - from.offsetTop) * down;
  const aside = (/** @type {HTMLElement} */ cell) =>
    Math.abs((cell.offsetLeft - from.offsetLeft) * down + (cell.offsetTop - from.offsetTop) * across);
  const distance = (/** @type {HTMLElement} */ cell) => ahead(cell) + 3 * aside(cell);
  const [to = from] = cells.filter((cell) => ahead(cell) > 0).sort((one, other) => distance(one) - distance(other));
  select(Number(to.dataset.place));
  to.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || game.isWon) return;
  /** @type {Record<string, [number, number] | undefined>} */
  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const arrow = arrows[event.key];
  const named = game.puzzle.places.findIndex(({ name }) => name === event.key.toUpperCase());
  // The digits above 9 are a to z, unless the puzzle has that letter.
  const digit = event.key.length === 1 && named < 0 ? parseInt(event.key, highestBase) : NaN;
  if (game.puzzle.digits.includes(digit)) {
    press(digit, true);
  } else if (event.key === "Backspace" || event.key === "Delete") {
    // On an empty place, Backspace goes back to the one filled last.
    const filled = game.filledOrder.filter((place) => game.digits[place] !== null && !game.isLocked(place));
    if (event.key === "Backspace" && game.digits[game.selected ?? 0] === null)
      game.selected = filled.pop() ?? game.selected;
    press(null, false);
  } else if (named >= 0) {
    select(named);
    followSelection();
  } else if (arrow) {
    moveSelection(...arrow);
  } else {
    return;
  }
  event.preventDefault();
}

// Starting

byId("title").textContent = set.title;
byId(set.hasOwnInstructions ? "own-instructions" : "instructions").textContent = set.instructions;
byId("own-instructions").hidden = !set.hasOwnInstructions;
byId("rules").hidden = set.hasOwnInstructions;
byId("help").hidden = set.hints === 0;
byId("secret").hidden = !set.secret;
byId("list").append(...set.puzzles.map((_, index) => button("", "", () => openPuzzle(index))));
byId("nudge").addEventListener("click", nudge);
byId("hint").addEventListener("click", hint);
byId("next").addEventListener("click", () => {
  const later = progress.findIndex((one, at) => at > game.index && !one.solved);
  openPuzzle(later >= 0 ? later : progress.findIndex((one) => !one.solved));
});
byId("again").addEventListener("click", () => {
  progress[game.index] = { ...freshProgress(game.puzzle), solved: true };
  keep(game.index, game.progress);
  openPuzzle(game.index);
});
document.addEventListener("keydown", onKey);
// Another tab may be playing the same set.
window.addEventListener("storage", (event) => {
  const index = set.puzzles.findIndex((_, at) => keyOf(at) === event.key);
  if (index < 0) return;
  progress[index] = progressOn(set.puzzles[index], index);
  show();
});
drawPuzzle();
show();
