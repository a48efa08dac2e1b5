#include "ui/controllers/assistant/walkthrough.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/study/report.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/worked_solution.hpp"

namespace alphametic::ui {

Walkthrough::Walkthrough(Subject subject, Length length)
    : subject_(std::move(subject)),
      length_(length),
      told_(length == Length::whole ? *subject_.explanation : abridged(*subject_.explanation)),
      preface_(Text(subject_.assumptions).then(prefaceOf(subject_.model->structure(), told_))),
      board_(told_.start) {
  if (told_.deadEnd) told_.steps.push_back(*std::exchange(told_.deadEnd, std::nullopt));
  addLines(told_.steps, board_, "", {});
  // The user's own moves are no news.
  const auto isNews = [](const Line& line) { return line.step->technique.has_value(); };
  const auto first = subject_.kind == Kind::whyNot ? lines_.end() : std::ranges::find_if(lines_, isNews);
  select({static_cast<std::size_t>(first - lines_.begin())});
}

void Walkthrough::addLines(std::span<const Step> steps, Board& board, const std::string& prefix,
                           const std::vector<const CaseStory*>& cases) {
  std::size_t count = 0;
  for (const Step& step : steps) {
    const std::string number = prefix + std::to_string(++count);
    lines_.push_back({number, &step, board, cases, step.citesTable ? step.table() : Table{}});
    for (const CaseStory& story : step.cases) {
      Board inside = board;
      inside.keepOnly(story.assumption);
      std::vector<const CaseStory*> deeper = cases;
      deeper.push_back(&story);
      addLines(story.steps, inside, number + ".", deeper);
    }
    step.applyTo(board);
  }
}

void Walkthrough::select(Place place) {
  if (lines_.empty()) return;
  place.line = std::min(place.line, lines_.size() - 1);
  Line& line = lines_[place.line];
  board_ = line.before;
  if (line.table.rows.empty()) place.row.reset();
  if (place.row) {
    const std::size_t row = std::min(*place.row, line.table.rows.size() - 1);
    place.row = row;
    line.firstRow = row - row % rowsPerPage;
    suppose(line.table.rows[row]);
  } else {
    line.firstRow = 0;
    line.step->applyTo(board_);
  }
  if (subject_.usersBoard) markOn(*subject_.usersBoard, line, place.row);
  place_ = place;
  revealedCount_ = std::max(revealedCount_, place.line + 1);
  moved.notify();
}

void Walkthrough::suppose(const Table::Row& row) {
  const Structure& structure = subject_.model->structure();
  for (const Values& tried : row.tried) board_.keepOnly(tried);
  strikeTakenDigits(structure, board_);
  rowStep_ = {};
  rowStep_.contradiction = row.verdict == Table::Row::Verdict::fails;
  if (!row.column) return;
  rowStep_.columns = {*row.column};
  rowStep_.block = structure.columns[*row.column].block;
}

void Walkthrough::markOn(const Board& usersBoard, Line& line, std::optional<std::size_t> row) {
  board_ = usersBoard;
  for (const CaseStory* story : line.cases) board_[story->assumption.variable] = story->assumption.values;
  if (row) {
    for (const Values& tried : line.table.rows[*row].tried) board_[tried.variable] = tried.values;
  }
  Step& marked = line.onUsersBoard.emplace(*line.step);
  for (Values& gone : marked.removed) gone.values = gone.values - board_[gone.variable];
}

void Walkthrough::down() {
  if (lines_.empty()) return;
  const std::size_t row = place_.row ? *place_.row + 1 : 0;
  if (row < lines_[place_.line].table.rows.size()) return select({place_.line, row});
  if (hasNext()) next();
}

void Walkthrough::up() {
  if (place_.row) return select({place_.line, *place_.row == 0 ? std::nullopt : std::optional(*place_.row - 1)});
  if (place_.line > 0) select({place_.line - 1, SIZE_MAX});
}

void Walkthrough::turnPage(std::size_t line, bool forwards) {
  if (line >= lines_.size()) return;
  const std::size_t first = lines_[line].firstRow;
  select({line, forwards ? first + rowsPerPage : std::max(first, rowsPerPage) - rowsPerPage});
}

void Walkthrough::selectStrikeOf(Variable variable, int value) {
  for (std::size_t line = std::min(place_.line + 1, lines_.size()); line-- > 0;) {
    Board after = lines_[line].before;
    lines_[line].step->applyTo(after);
    // A row's board is the one before its own line.
    if ((line < place_.line || !place_.row) && lines_[line].before[variable].contains(value) &&
        !after[variable].contains(value))
      return select({line});
  }
}

Text Walkthrough::progress() const {
  if (lines_.empty()) return {};
  return say("Line {line} of {lines}", {{"line", place_.line + 1}, {"lines", lines_.size()}});
}

std::vector<Text> Walkthrough::cellsOf(std::size_t line, std::size_t row) const {
  const std::vector<Table::Row>& rows = lines_[line].table.rows;
  std::vector<Text> cells = rows[row].cells;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    for (std::size_t above = row; cells[at].empty() && above > 0 && at < rows[above - 1].cells.size();)
      cells[at] = rows[--above].cells[at];
  }
  return cells;
}

Text Walkthrough::spoken() const {
  if (lines_.empty()) return ending();
  const Line& line = lines_[place_.line];
  if (!place_.row) {
    Text text = say("{progress}.", {{"progress", progress()}}).then(line.step->text);
    if (!line.table.rows.empty()) text.then(say("Rows in its table: {count}.", {{"count", line.table.rows.size()}}));
    return hasNext() ? text : text.then(ending());
  }
  std::vector<Text> cells = cellsOf(place_.line, *place_.row);
  for (std::size_t at = 0; at < std::min(cells.size(), line.table.headings.size()); ++at)
    cells[at] = joined({line.table.headings[at], cells[at]}, ": ");
  constexpr std::array patterns{"Row {row} of {rows}. {Cells}.", "Row {row} of {rows} fails. {Cells}.",
                                "Row {row} of {rows} works. {Cells}."};
  return say(patterns[static_cast<std::size_t>(line.table.rows[*place_.row].verdict)],
             {{"row", *place_.row + 1}, {"rows", line.table.rows.size()}, {"cells", joined(cells, "; ")}});
}

Highlight Walkthrough::highlight() const {
  if (lines_.empty()) return {nullptr, false, {}, true};
  const Line& line = lines_[place_.line];
  if (place_.row) {
    const Table::Row& row = line.table.rows[*place_.row];
    return {row.tried.empty() && !row.column ? line.step : &rowStep_, false, line.cases, true, row.tried};
  }
  // A table of tries strikes so much that marking it all would say nothing.
  if (line.onUsersBoard) return {&*line.onUsersBoard, !line.step->tries, line.cases, !line.cases.empty()};
  return {line.step, !line.step->tries, line.cases, true};
}

std::vector<const Step*> Walkthrough::stepsSoFar() const {
  std::vector<const Step*> steps;
  for (std::size_t line = 0; line < std::min(place_.line + 1, lines_.size()); ++line) {
    if (lines_[line].cases.empty() || line == place_.line) steps.push_back(lines_[line].step);
  }
  return steps;
}

}  // namespace alphametic::ui
