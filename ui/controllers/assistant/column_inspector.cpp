#include "ui/controllers/assistant/column_inspector.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/columns/open_equation.hpp"

namespace alphametic::ui {

ColumnInspector::ColumnInspector(Workspace& work, Guessing& guessing, const Post& post)
    : work_(work),
      guessing_(guessing),
      task_(post,
            [this](const std::string& cause) {
              ways_ = std::make_shared<const ColumnWays>(
                  ColumnWays{say("That did not work: {cause}.", {{"cause", cause}})});
              work_.changed.notify();
            }),
      subscriptions_{work.changed.subscribe([this] { follow(); }), work.puzzleChanged.subscribe([this] {
                       columns_.clear();
                       follow();
                     })} {}

void ColumnInspector::select(std::vector<std::size_t> columns) {
  if (columns == columns_) return;
  columns_ = std::move(columns);
  owesReading_ = true;
  work_.changed.notify();
}

void ColumnInspector::open() {
  if (isOpen() || !work_.hasPuzzle() || work_.structure().columns.empty()) return;
  for (std::size_t column = 0; column < work_.structure().columns.size(); ++column) {
    if (!ColumnSum(work_.structure(), {{column, 1}}).open(work_.board()).unknowns.empty()) return select({column});
  }
  select({0});
}

void ColumnInspector::pick(const std::vector<std::size_t>& under, bool asSecond) {
  if (under.empty() || work_.walkthrough()) return;
  const bool pairs = asSecond && isOpen() && !work_.isPractising;
  std::vector<std::size_t> chosen(columns_.begin(), columns_.begin() + (pairs ? 1 : 0));
  const bool goesOn = columns_.size() == chosen.size() + 1;
  auto next = goesOn ? std::ranges::find(under, columns_.back()) : under.end();
  next = next == under.end() ? under.begin() : next + 1;
  if (next != under.end() && pairs && *next == chosen.front()) ++next;
  if (next != under.end()) chosen.push_back(*next);
  select(std::move(chosen));
}

void ColumnInspector::move(int by, bool second) {
  if (work_.walkthrough()) return;
  if (!isOpen()) return open();
  if (second && work_.isPractising) return work_.said.notify(advice().plain());
  const auto count = std::ssize(work_.structure().columns);
  const auto from = static_cast<std::ptrdiff_t>(second ? columns_.back() : columns_.front());
  const auto to = static_cast<std::size_t>((from + by + count) % count);
  select(second && to != columns_.front() ? std::vector{columns_.front(), to} : std::vector{to});
}

void ColumnInspector::follow() {
  if (work_.isPractising && columns_.size() > 1) columns_.pop_back();
  if (columns().empty()) {
    task_.cancel();
    asked_ = {};
    row_.reset();
    ways_.reset();
    return;
  }
  if (asked_.first == columns_ && asked_.second == work_.board()) return;
  asked_ = {columns_, work_.board()};
  row_.reset();
  task_.start([this, model = work_.document().model(), asked = asked_](const std::stop_token&) -> Task::Completion {
    const auto& [columns, board] = asked;
    auto found = std::make_shared<const ColumnWays>(
        columns.size() == 1 ? waysToFill(model->structure(), board, columns[0])
                            : waysTogether(model->structure(), board, columns[0], columns[1]));
    return [this, found] {
      ways_ = found;
      if (std::exchange(owesReading_, false)) work_.said.notify(Text(found->statement).then(found->tally).plain());
      work_.changed.notify();
    };
  });
}

void ColumnInspector::preview(std::optional<std::size_t> row) {
  if (row && !hasRow(*row)) row.reset();
  if (std::exchange(row_, row) != row) work_.changed.notify();
}

bool ColumnInspector::canSuppose() const { return !work_.isPractising && !work_.highlight().isOnEarlierBoard; }

void ColumnInspector::suppose(std::size_t row) {
  if (!hasRow(row)) return;
  if (!canSuppose()) return work_.said.notify(advice().plain());
  std::vector<Values> kept = ways_->table.rows[row].tried;
  row_.reset();
  guessing_.suppose(std::move(kept));
}

std::span<const std::size_t> ColumnInspector::columns() const {
  return work_.walkthrough() ? std::span<const std::size_t>() : columns_;
}

const Candidates& ColumnInspector::candidatesOf(Variable variable) const {
  if (row_) {
    for (const Values& tried : ways_->table.rows[*row_].tried) {
      if (tried.variable == variable) return tried.values;
    }
  }
  return work_.board()[variable];
}

Text ColumnInspector::rowText(std::size_t row) const {
  const Table& table = ways_->table;
  std::vector<Text> facts;
  facts.reserve(table.headings.size());
  for (std::size_t at = 0; at < table.headings.size(); ++at)
    facts.push_back(say("${name} = {value}$", {{"name", table.headings[at]}, {"value", table.rows[row].cells[at]}}));
  return joined(facts, ", ");
}

Text ColumnInspector::advice() const {
  if (!work_.hasPuzzle()) return {};
  if (work_.structure().columns.empty()) return "This puzzle is not worked in columns.";
  if (!isOpen()) return "Click a column of the sum to see the ways to fill it.";
  if (work_.isPractising) return "In Practice you see one column at a time, and cannot suppose a row.";
  if (!canSuppose()) return "This is an earlier board, so a row cannot be supposed.";
  return columns_.size() == 1 ? "Shift+click a second column to combine the two." : Text();
}

}  // namespace alphametic::ui
