#include "tests/support/written_question.hpp"

#include <algorithm>
#include <cmath>
#include <regex>

namespace alphametic::test {
namespace {

using Row = std::map<std::string, double>;

/// With the solved names put in.
Row rowOf(const Weights& equation, const Names& board) {
  Row row;
  for (const auto& [term, weight] : equation) {
    auto times = static_cast<double>(weight);
    std::string open;
    for (std::size_t from = 0; term != "1" && from < term.size();
         from = std::min(term.find('*', from), term.size()) + 1) {
      const std::string name = term.substr(from, term.find('*', from) - from);
      times *= board.at(name).size() == 1 ? *board.at(name).begin() : 1;
      open += board.at(name).size() == 1 ? "" : name;
    }
    row[open] += times;
  }
  return row;
}

bool isNothing(const Row::value_type& term) { return std::abs(term.second) < 1e-6; }

}  // namespace

WrittenQuestion::WrittenQuestion(const WrittenPuzzle& puzzle, const json& explanation, const json& step)
    : puzzle_(puzzle),
      base_(explanation.at("base")),
      shows_(step.at("shows")),
      value_(step.value("value", std::int64_t{0})) {
  static const std::regex opening("^find (the largest |the smallest )?");
  std::string text = std::regex_replace(explanation.at("question").get<std::string>(), opening, "");
  if (text == "the sum of the blanks") {
    text = "0";
    for (const std::string& name : puzzle.unknowns) text += name.starts_with('?') ? " + ?" : "";
  } else if (text.find_first_of("?abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
    return;
  }
  subject_ = quantityIn(text, base_);
}

bool WrittenQuestion::isKnownOn(const Names& board) const {
  const auto isSolved = [&](const std::string& name) { return board.at(name).size() == 1; };
  return !subject_ || std::ranges::all_of(Balance{*subject_, *subject_, base_}.unknowns(), isSolved);
}

bool WrittenQuestion::isOpenOn(const Names& board) const {
  if (!subject_) return false;
  const auto goesAgainst = [&](long double least, long double most) {
    return (shows_ != "at-least" && most > value_) || (shows_ != "at-most" && least < value_);
  };
  const auto fits = [&](const Names& narrowed, bool isFull) {
    const auto [least, most] = reachOf(*subject_, narrowed, base_);
    const auto exact = isFull ? exactValueOf(*subject_, narrowed, base_) : std::nullopt;
    const long double value = exact ? static_cast<long double>(exact->first) / exact->second : value_;
    return wordsHaveRoom(narrowed, base_) && (isFull ? goesAgainst(value, value) : goesAgainst(least, most));
  };
  return !waysFor(Balance{*subject_, *subject_, base_}.unknowns(), board, fits, 1).empty();
}

/// Nothing unless the subject is linear.
std::optional<Weights> WrittenQuestion::subjectLessValue(const Names& board) const {
  Names digits = board;
  for (auto& entry : digits) entry.second = {0};
  const auto valueNow = [&] { return exactValueOf(subject_.value(), digits, base_).value_or(std::pair(0, 1)).first; };
  const std::int64_t atZero = valueNow();
  Weights weights{{"1", atZero - value_}};
  std::int64_t atOnes = atZero;
  for (const std::string& name : puzzle_.unknowns) {
    digits[name] = {1};
    atOnes += weights[name] = valueNow() - atZero;
    digits[name] = {0};
  }
  for (auto& entry : digits) entry.second = {1};
  return valueNow() == atOnes ? std::optional(weights) : std::nullopt;
}

bool WrittenQuestion::isSettledOn(const Names& board) const {
  if (!isOpenOn(board)) return true;
  const auto wanted = shows_ == "equals" ? subjectLessValue(board) : std::nullopt;
  if (!wanted) return false;
  std::vector<Row> rows;
  for (const WrittenEquation& equation : puzzle_.equations) {
    for (const auto& column : equation.columns) rows.push_back(rowOf(column.second, board));
  }
  rows.push_back(rowOf(*wanted, board));
  for (auto row = rows.begin(); row + 1 != rows.end(); ++row) {
    const auto pivot = std::ranges::find_if(*row, [](auto& term) { return !term.first.empty() && !isNothing(term); });
    for (auto later = row + 1; later != rows.end() && pivot != row->end(); ++later) {
      const double times = (*later)[pivot->first] / pivot->second;
      for (const auto& [name, weight] : *row) (*later)[name] -= times * weight;
    }
  }
  return std::ranges::all_of(rows.back(), isNothing);
}

}  // namespace alphametic::test
