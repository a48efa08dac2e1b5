#include "alphametic/game/run.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {

namespace {

bool keeps(const Assignment& sum, const PlacedDigits& position) {
  return std::ranges::equal(sum, position, [](int digit, auto kept) { return kept.value_or(digit) == digit; });
}

}  // namespace

std::string_view messageOf(Refusal refusal) {
  constexpr std::array<std::string_view, 4> messages{"Digit already used", "The leading digit cannot be zero",
                                                     "That digit is locked in", "Click a letter or a box first"};
  return messages[static_cast<std::size_t>(refusal)];
}

Run::Run(Deal deal) : state_{std::move(deal)}, model_(std::make_shared<Model>(puzzle())) {
  state_.id = state_.deal.daily ? dateText(state_.deal.daily->day) : std::to_string(freshSeed());
  trueSums_ = search(puzzle(), {.keep = SIZE_MAX}).solutions;
  layOutAfresh();
}

Run::Run(RunState state) : state_(std::move(state)) {
  const auto isDigit = [](int digit) { return digit >= 0 && digit <= 9; };
  const Assignment& hidden = state_.deal.hidden;
  bool valid = isPlayable(puzzle()) && std::ssize(state_.letters) == placeCount() &&
               std::ssize(hidden) == placeCount() && std::ranges::all_of(hidden, isDigit) &&
               isSolution(puzzle(), hidden) && state_.hintsUsed >= 0 && hintsLeft() >= 0 &&
               state_.selected.value_or(0) >= 0 && state_.selected.value_or(0) < placeCount();
  const std::vector<DigitMask> allowed = startingDigits(puzzle());
  for (int letter = 0; valid && letter < placeCount(); ++letter) {
    const auto& [digit, locked, mustChange] = state_.letters[letter];
    valid = digit ? isDigit(*digit) && (!isLetter(letter) || holderOf(*digit) == letter) &&
                        (allowed[letter] & digitBit(*digit)) != 0
                  : !locked;
  }
  if (valid) trueSums_ = search(puzzle(), {.keep = SIZE_MAX}).solutions;
  if (!valid || sumsThatKeepHints().empty() || !isLastHintSound()) throw InputError("the saved game breaks the rules");
  model_ = std::make_shared<Model>(puzzle());
  state_.pencilMarks.resize(model_->structure().names.size());
}

bool Run::isLastHintSound() const {
  if (!state_.lastHint) return true;
  const int letter = state_.lastHint->letter;
  const PlacedDigits& position = state_.lastHint->position;
  if (letter < 0 || letter >= placeCount() || !state_.letters[letter].locked) return false;
  return std::ranges::any_of(sumsThatKeepHints(), [&](const Assignment& sum) { return keeps(sum, position); });
}

void Run::layOutAfresh() {
  state_.letters.assign(placeCount(), {});
  for (const Given given : puzzle().givens) state_.letters[given.letter] = {given.digit, true};
  state_.pencilMarks.assign(model_->structure().names.size(), 0);
  state_.selected.reset();
  state_.lastHint.reset();
  undone_ = {};
  state_.hintsUsed = 0;
  state_.elapsed = {};
}

void Run::restart() {
  if (state_.deal.daily && !state_.countedWon) {
    remember();
    for (RunState::Letter& letter : state_.letters) letter = letter.locked ? letter : RunState::Letter{};
    std::ranges::fill(state_.pencilMarks, 0);
    return;
  }
  state_.replay = true;
  layOutAfresh();
}

void Run::remember() {
  if (isInvented(state_.deal.level)) return;
  undone_.before.push_back({state_.letters, state_.pencilMarks});
  undone_.after.clear();
}

void Run::travel(std::vector<Marks>& from, std::vector<Marks>& to) {
  if (from.empty()) return;
  const Marks& left = to.emplace_back(Marks{std::exchange(state_.letters, std::move(from.back().letters)),
                                            std::exchange(state_.pencilMarks, std::move(from.back().pencilMarks))});
  from.pop_back();
  for (int letter = 0; letter < placeCount(); ++letter) {
    if (!left.letters[letter].locked) continue;
    if (const auto holder = holderOf(left.letters[letter].digit.value_or(0)); holder && isLetter(letter))
      state_.letters[*holder] = {};
    state_.letters[letter] = left.letters[letter];
  }
  for (int letter = 0; letter < placeCount(); ++letter) {
    if (state_.letters[letter].digit == left.letters[letter].digit) {
      state_.letters[letter].mustChange = left.letters[letter].mustChange;
    } else {
      state_.selected = letter;
    }
  }
}

void Run::setPencilMarks(Variable variable, DigitMask marks) {
  if (state_.pencilMarks[indexOf(variable)] == marks) return;
  remember();
  state_.pencilMarks[indexOf(variable)] = marks;
}

PlacedDigits Run::placed() const {
  PlacedDigits position(state_.letters.size());
  std::ranges::transform(state_.letters, position.begin(), &RunState::Letter::digit);
  return position;
}

Candidates Run::winningDigits(int place) const {
  const PlacedDigits position = placed();
  Candidates winning;
  for (const Assignment& sum : trueSums_) {
    if (keeps(sum, position)) winning.insert(sum[place]);
  }
  return winning;
}

std::optional<int> Run::holderOf(int digit) const {
  for (int letter = 0; letter < puzzle().letterCount(); ++letter) {
    if (state_.letters[letter].digit == digit) return letter;
  }
  return std::nullopt;
}

std::optional<int> Run::openLetterFrom(int letter) const {
  for (int step = 0; step < placeCount(); ++step) {
    const int next = (letter + step) % placeCount();
    if (!state_.letters[next].digit) return next;
  }
  return std::nullopt;
}

Assignment Run::digits() const {
  Assignment placed;
  for (const RunState::Letter& letter : state_.letters) placed.push_back(letter.digit.value_or(0));
  return placed;
}

bool Run::isFull() const { return !openLetterFrom(0); }
bool Run::isWon() const { return isFull() && falseColumns().empty(); }

std::vector<int> Run::falseColumns() const {
  const Structure& structure = model_->structure();
  const Assignment placed = digits();
  const auto isOpen = [&](const std::optional<Variable>& variable) {
    return variable && structure.isUnknown(*variable) && !state_.letters[indexOf(*variable)].digit;
  };
  const auto hasOpen = [&](const Term& term) { return isOpen(term.variable) || isOpen(term.multiplier); };

  std::vector<int> numbers;
  Candidates carries{0};
  for (const Column& column : structure.columns) {
    // After a column that is open or false, any carry gets the benefit of the doubt.
    const Candidates any = column.carryOut ? model_->rules().start()[*column.carryOut] : Candidates{0};
    Candidates next;
    if (std::ranges::none_of(column.left, hasOpen) && std::ranges::none_of(column.right, hasOpen)) {
      for (const int carry : carries) {
        if (const auto out = structure.carryOutOf(column, placed, carry); out && any.contains(*out)) next.insert(*out);
      }
      if (next.empty()) numbers.push_back(column.number);
    }
    carries = next.empty() ? any : next;
  }
  return numbers;
}

std::optional<Refusal> Run::place(int digit, bool moveOn) {
  const auto letter = nextLetter();
  if (!letter) return Refusal::noLetter;
  RunState::Letter& entry = state_.letters[*letter];
  if (entry.digit != digit) {
    if (entry.locked) return Refusal::locked;
    if (isLetter(*letter) && holderOf(digit)) return Refusal::digitUsed;
    if ((startingDigits(puzzle())[*letter] & digitBit(digit)) == 0) return Refusal::leadingZero;
    remember();
    entry = {digit};
  }
  if (moveOn) moveOnFrom(*letter);
  return std::nullopt;
}

std::optional<Refusal> Run::clearSelected() {
  if (!state_.selected) return Refusal::noLetter;
  RunState::Letter& entry = state_.letters[*state_.selected];
  if (entry.locked) return Refusal::locked;
  if (entry.digit) remember();
  entry = {};
  return std::nullopt;
}

std::vector<Assignment> Run::sumsThatKeepHints() const {
  std::vector<Assignment> sums;
  std::ranges::copy_if(trueSums_, std::back_inserter(sums), [&](const Assignment& sum) {
    return std::ranges::equal(sum, state_.letters,
                              [](int digit, auto letter) { return !letter.locked || letter.digit == digit; });
  });
  return sums;
}

Hint Run::hintFor(std::optional<int> wanted) const {
  Hint hint;
  const std::vector<Assignment> sums = sumsThatKeepHints();
  const auto merit = [&](const Assignment& sum) {
    int kept = 0;
    for (int letter = 0; letter < placeCount(); ++letter) kept += state_.letters[letter].digit == sum[letter] ? 1 : 0;
    return std::pair{kept, sum == state_.deal.hidden};
  };
  const Assignment& best = *std::ranges::max_element(sums, [&](auto& a, auto& b) { return merit(a) < merit(b); });

  for (int letter = 0; letter < placeCount(); ++letter) {
    const auto digit = state_.letters[letter].digit;
    hint.position.push_back(digit == best[letter] ? digit : std::nullopt);
    if (digit != hint.position.back()) hint.misplaced.push_back(letter);
  }
  const auto firstAmiss = std::ranges::find(hint.position, std::optional<int>()) - hint.position.begin();
  hint.letter = wanted.value_or(static_cast<int>(firstAmiss) % placeCount());
  hint.digit = best[hint.letter];
  if (hintsLeft() == 0) return hint;
  hint.outcome = hint.position[hint.letter] ? Hint::Outcome::alreadyRight : Hint::Outcome::given;
  if (hint.outcome == Hint::Outcome::alreadyRight) return hint;

  hint.forced = std::ranges::none_of(
      sums, [&](const Assignment& sum) { return sum[hint.letter] != hint.digit && keeps(sum, hint.position); });
  if (isLetter(hint.letter)) hint.freed = holderOf(hint.digit);
  return hint;
}

void Run::take(const Hint& hint) {
  if (hint.outcome == Hint::Outcome::noneLeft) return;
  for (RunState::Letter& letter : state_.letters) letter.mustChange = false;
  for (const int letter : hint.misplaced) state_.letters[letter].mustChange = true;
  // With no letter selected, the next hint goes to the one that needs it most.
  state_.selected.reset();
  if (hint.outcome == Hint::Outcome::alreadyRight) return;
  if (hint.freed) state_.letters[*hint.freed] = {};
  state_.letters[hint.letter] = {hint.digit, true};
  state_.lastHint = hint.forced ? std::optional(RunState::LastHint{hint.letter, hint.position}) : std::nullopt;
  ++state_.hintsUsed;
}

}  // namespace alphametic
