#include "ui/controllers/editor/figure_draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic::ui {
namespace {

constexpr std::size_t mostDraftRows = 60;
constexpr std::size_t longestDraftNumber = 30;

bool isCell(const std::string& text) try {
  const std::optional<PlainSum> sum = asPlainSum(readSpelling(text + " + 1 = 1"));
  return sum && sum->addends.size() == 2 && sum->addends.front().size() == 1;
} catch (const InputError&) {
  return false;
}

/// The words of `A - B - C = D` and the like, if the one sign joins them all.
std::vector<Word> wordsJoinedBy(const Equation& equation, Operation sign) {
  const Expression& left = equation.sides[0];
  if (left.size() < 3 || equation.sides[1].size() != 1) return {};
  std::vector<Word> words;
  for (std::size_t at = 0; at < left.size(); ++at) {
    const bool isWord = at == 0 || at % 2 == 1;
    if (left[at].operation != (isWord ? Operation::word : sign)) return {};
    if (isWord) words.push_back(left[at].word);
  }
  words.push_back(equation.sides[1].front().word);
  return words;
}

struct CopiedFigure {
  FigureDraft::Kind kind = FigureDraft::Kind::sum;
  std::vector<Word> words{};
  std::vector<std::size_t> factorsUsed{};
};

CopiedFigure copyOf(const Equation& equation) {
  using Kind = FigureDraft::Kind;
  if (equation.sides.size() != 2) return {};
  if (auto words = wordsJoinedBy(equation, Operation::subtract); !words.empty()) return {Kind::difference, words};
  if (auto words = wordsJoinedBy(equation, Operation::multiply); words.size() == 3)
    return {Kind::multiplication, words};
  if (auto words = wordsJoinedBy(equation, Operation::divide); words.size() == 3)
    return {Kind::division, {words[1], words[0], words[2]}};
  return {Kind::sum, wordsJoinedBy(equation, Operation::add)};
}

CopiedFigure copyOf(const LongMultiplication& figure) {
  CopiedFigure copy{FigureDraft::Kind::multiplication, {figure.multiplicand, figure.multiplier}};
  for (const Word& row : figure.rows) {
    copy.factorsUsed.push_back(copy.factorsUsed.size());
    copy.words.push_back(row);
  }
  copy.words.push_back(figure.product);
  return copy;
}

CopiedFigure copyOf(const LongDivision& figure) {
  CopiedFigure copy{FigureDraft::Kind::division, {figure.divisor, figure.dividend, figure.quotient}};
  for (const std::size_t place : figure.places) copy.factorsUsed.push_back(figure.quotient.size() - 1 - place);
  if (figure.places.empty()) {
    copy.factorsUsed.push_back(0);
    copy.words.emplace_back();
  }
  copy.words.insert(copy.words.end(), figure.rows.begin(), figure.rows.end());
  return copy;
}

}  // namespace

FigureDraft::FigureDraft(Kind kind) : kind_(kind), numbers_(3) {}

std::optional<FigureDraft> FigureDraft::of(const Puzzle& puzzle) {
  if (puzzle.figures.size() != 1) return std::nullopt;
  const CopiedFigure copy = std::visit([](const auto& figure) { return copyOf(figure); }, puzzle.figures.front());
  if (copy.words.empty()) return std::nullopt;
  FigureDraft draft(copy.kind);
  draft.numbers_.clear();
  for (const Word& word : copy.words) {
    Cells& cells = draft.numbers_.emplace_back(word.size());
    std::ranges::transform(word, cells.begin(), asWritten(puzzle));
  }
  draft.skips_.resize(copy.factorsUsed.size());
  for (std::size_t stage = 0; stage < draft.skips_.size(); ++stage) {
    while (draft.factorsUsed()[stage] < copy.factorsUsed[stage]) ++draft.skips_[stage];
  }
  draft.goToEndOf(0);
  // One whose rows cannot be shown as they are is edited as text.
  const bool isFaithful = !draft.firstMissing() && draft.spelling() == spellFigures(puzzle, asWritten(puzzle));
  return isFaithful ? std::optional(draft) : std::nullopt;
}

bool FigureDraft::write(const std::string& cell) {
  Cells& cells = numbers_[cursor_.number];
  if (!isCell(cell) || (inserts_ && cells.size() >= longestDraftNumber)) return false;
  if (inserts_) cells.emplace(cells.begin() + static_cast<std::ptrdiff_t>(cursor_.cell));
  cells[cursor_.cell] = cell;
  goTo({cursor_.number, cursor_.cell + 1}, inserts_);
  fitStages();
  return true;
}

void FigureDraft::erase() {
  Cells& cells = numbers_[cursor_.number];
  if (inserts_ && cursor_.cell == 0)
    return cells.empty() && cursor_.number > 0 ? goToEndOf(cursor_.number - 1) : void();
  const std::size_t at = cursor_.cell - (inserts_ ? 1 : 0);
  cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(at));
  goTo({cursor_.number, at}, true);
  fitStages();
}

void FigureDraft::goTo(Square square, bool inserts) {
  const std::size_t length = numbers_[square.number].size();
  cursor_ = {square.number, std::min(square.cell, length)};
  inserts_ = inserts || cursor_.cell == length;
}

std::optional<std::size_t> FigureDraft::stageOf(std::size_t number) const {
  if (number < firstRow() || number >= firstRow() + skips_.size() * rowsPerStage()) return std::nullopt;
  return (number - firstRow()) / rowsPerStage();
}

bool FigureDraft::isEmptyStage(std::size_t stage) const {
  const std::size_t first = firstRow() + stage * rowsPerStage();
  return numbers_[first].empty() && numbers_[first + rowsPerStage() - 1].empty();
}

FigureDraft::Cells FigureDraft::factors() const {
  return kind_ == Kind::division ? numbers_[2] : Cells(numbers_[1].rbegin(), numbers_[1].rend());
}

std::vector<std::size_t> FigureDraft::factorsUsed() const {
  const Cells digits = factors();
  std::vector<std::size_t> used;
  std::size_t next = 0;
  for (const std::size_t skip : skips_) {
    next += skip;
    while (skips_.size() < digits.size() && next + 1 < digits.size() && digits[next] == "0") ++next;
    used.push_back(next++);
  }
  return used;
}

bool FigureDraft::hasNoWorking() const {
  for (std::size_t number = firstRow(); number + 1 < numbers_.size(); ++number) {
    if (!numbers_[number].empty()) return false;
  }
  return true;
}

void FigureDraft::insertStage(std::size_t stage) {
  const std::size_t first = firstRow() + stage * rowsPerStage();
  numbers_.insert(numbers_.begin() + static_cast<std::ptrdiff_t>(first), rowsPerStage(), {});
  skips_.insert(skips_.begin() + static_cast<std::ptrdiff_t>(stage), 0);
}

void FigureDraft::eraseStage(std::size_t stage) {
  const auto first = numbers_.begin() + static_cast<std::ptrdiff_t>(firstRow() + stage * rowsPerStage());
  numbers_.erase(first, first + static_cast<std::ptrdiff_t>(rowsPerStage()));
  skips_.erase(skips_.begin() + static_cast<std::ptrdiff_t>(stage));
}

/// Until the working is begun, it has a stage for each digit of the multiplier or the quotient.
void FigureDraft::fitStages() {
  if (!hasStages() || cursor_.number + 1 != firstRow() || !hasNoWorking()) return;
  const Cells digits = factors();
  std::size_t wanted = digits.size() - static_cast<std::size_t>(std::ranges::count(digits, "0"));
  if (kind_ == Kind::multiplication && wanted == 1) wanted = 0;
  while (skips_.size() < wanted) insertStage(0);
  while (skips_.size() > wanted && isEmptyStage(0)) eraseStage(0);
}

void FigureDraft::addRow() {
  if (numbers_.size() >= mostDraftRows) return;
  if (!hasStages()) {
    const std::size_t number = std::min(cursor_.number + 1, numbers_.size() - 1);
    numbers_.emplace(numbers_.begin() + static_cast<std::ptrdiff_t>(number));
    return goToEndOf(number);
  }
  const auto stage = stageOf(cursor_.number);
  const std::size_t added = stage ? *stage + 1 : skips_.size();
  insertStage(added);
  goToEndOf(firstRow() + added * rowsPerStage());
}

bool FigureDraft::canRemoveRow() const {
  return hasStages() ? stageOf(cursor_.number).has_value()
                     : numbers_.size() > 3 && cursor_.number + 1 < numbers_.size();
}

void FigureDraft::removeRow() {
  if (!canRemoveRow()) return;
  if (const auto stage = stageOf(cursor_.number)) {
    eraseStage(*stage);
  } else {
    numbers_.erase(numbers_.begin() + static_cast<std::ptrdiff_t>(cursor_.number));
  }
  goToEndOf(std::min(cursor_.number, numbers_.size() - 1));
}

bool FigureDraft::canShift(int by) const {
  const auto stage = stageOf(cursor_.number);
  if (!stage) return false;
  const bool skipsMore = (by > 0) == (kind_ == Kind::multiplication);
  return skipsMore ? factorsUsed()[*stage] + 1 < factors().size() : skips_[*stage] > 0;
}

void FigureDraft::shift(int by) {
  const auto stage = stageOf(cursor_.number);
  if (!stage || !canShift(by)) return;
  (by > 0) == (kind_ == Kind::multiplication) ? ++skips_[*stage] : --skips_[*stage];
  while (factorsUsed().back() >= factors().size() && skips_.size() > *stage + 1 && isEmptyStage(skips_.size() - 1))
    eraseStage(skips_.size() - 1);
}

std::string FigureDraft::nameOf(std::size_t number) const {
  if (stageOf(number)) return fmt::format("row {}", number - firstRow() + 1);
  if (kind_ == Kind::division) return std::array{"the divisor", "the dividend", "the quotient"}[number];
  if (number + 1 == numbers_.size()) return "the result";
  if (number == 0) return "the top number";
  return kind_ == Kind::multiplication ? "the multiplier" : fmt::format("number {}", number + 1);
}

FigureDraft::Layout FigureDraft::layOut() const {
  using Line = Paper::Line;
  constexpr int narrowest = 7;
  Layout layout{{{}, narrowest}, std::vector<Layout::Units>(numbers_.size())};
  std::vector<Line>& lines = layout.paper.lines;
  const auto widthOf = [&](std::size_t number) { return std::max(1, static_cast<int>(numbers_[number].size())); };
  const auto put = [&](std::size_t number, int units) {
    layout.units[number] = {lines.size() - 1, units};
    int place = units + static_cast<int>(numbers_[number].size());
    layout.paper.width = std::max(layout.paper.width, place + 1);
    for (const std::string& cell : numbers_[number])
      lines.back().marks.push_back({--place, cell, {}, false, cell == "?"});
  };
  const auto addNumber = [&](std::size_t number, const char* sign, int units) {
    lines.push_back({Line::Kind::word, sign});
    put(number, units);
  };
  const auto addRule = [&](std::optional<Paper::Stretch> stretch) {
    lines.push_back({.kind = Line::Kind::rule, .stretch = stretch});
  };
  const std::vector<std::size_t> used = factorsUsed();
  if (kind_ == Kind::division) {
    addNumber(2, "", 0);
    addRule(Paper::Stretch{0, widthOf(1)});
    addNumber(1, "", 0);
    put(0, widthOf(1) + 1);
    lines.back().bracket = widthOf(1);
    const auto unitsOf = [&](std::size_t stage) {
      return stage < used.size() ? std::max(0, widthOf(2) - 1 - static_cast<int>(used[stage])) : 0;
    };
    for (std::size_t stage = 0; stage < used.size(); ++stage) {
      const std::size_t multiple = firstRow() + 2 * stage;
      addNumber(multiple, "", unitsOf(stage));
      addRule(Paper::Stretch{unitsOf(stage), unitsOf(stage) + widthOf(multiple) - 1});
      addNumber(multiple + 1, "", unitsOf(stage + 1));
    }
  } else {
    const char* sign = std::array{"+", "−", "×"}[static_cast<std::size_t>(kind_)];
    for (std::size_t number = 0; number + 1 < numbers_.size(); ++number) {
      const auto stage = stageOf(number);
      if (stage == 0) addRule({});
      addNumber(number, number == 0 || stage ? "" : sign, stage ? static_cast<int>(used[*stage]) : 0);
    }
    addRule({});
    addNumber(numbers_.size() - 1, "", 0);
  }
  for (Line& line : lines) line.width = layout.paper.width;
  return layout;
}

std::optional<std::size_t> FigureDraft::firstMissing() const {
  for (std::size_t number = 0; number < numbers_.size(); ++number) {
    if (numbers_[number].empty() && !(stageOf(number) && hasNoWorking())) return number;
  }
  return std::nullopt;
}

std::string FigureDraft::spelling() const {
  std::vector<std::string> words(numbers_.size());
  std::ranges::transform(numbers_, words.begin(),
                         [](const Cells& cells) { return fmt::format("{}", fmt::join(cells, "")); });
  if (!hasStages())
    return fmt::format("{} = {}", fmt::join(words.begin(), words.end() - 1, kind_ == Kind::sum ? " + " : " - "),
                       words.back());
  const bool divides = kind_ == Kind::division;
  const std::string top =
      divides ? fmt::format("{} / {} = {}", words[1], words[0], words[2]) : fmt::format("{} * {}", words[0], words[1]);
  if (hasNoWorking() && !divides) return top + " = " + words.back();
  if (hasNoWorking()) return skips_.empty() || words.back().empty() ? top : top + " [" + words.back() + "]";
  const std::vector<std::size_t> used = factorsUsed();
  std::vector<std::string> rows(factors().size(), divides ? "-" : "0");
  if (used.back() >= rows.size())
    throw InputError(fmt::format("there are more rows than {} has digits for", nameOf(firstRow() - 1)));
  for (std::size_t stage = 0; stage < used.size(); ++stage) {
    const std::size_t first = firstRow() + stage * rowsPerStage();
    rows[used[stage]] = divides ? words[first] + ", " + words[first + 1] : words[first];
  }
  return divides ? fmt::format("{} [{}]", top, fmt::join(rows, ", "))
                 : fmt::format("{} = [{}] = {}", top, fmt::join(rows, ", "), words.back());
}

}  // namespace alphametic::ui
