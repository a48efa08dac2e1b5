#include "tests/support/checker.hpp"

#include <algorithm>
#include <stdexcept>

#include "tests/support/oracle.hpp"

namespace alphametic::test {
namespace {

bool hasEmptyName(const Names& board) {
  return std::ranges::any_of(board, [](auto& entry) { return entry.second.empty(); });
}

std::size_t rowsPrinted(const json& tries) {
  std::size_t count = tries.at("rows").empty() ? 1 : 0;
  for (const json& row : tries.at("rows")) count += row.contains("then") ? rowsPrinted(row["then"]) : 1;
  return count;
}

/// Of a step, a case, a dead end or a whole explanation.
std::size_t linesIn(const json& part) {
  std::size_t count = (part.contains("technique") ? 1 : 0) + (part.contains("tries") ? rowsPrinted(part["tries"]) : 0);
  for (const char* list : {"steps", "cases"}) {
    if (!part.contains(list)) continue;
    for (const json& inner : part[list]) count += linesIn(inner);
  }
  return count + (part.contains("dead_end") ? linesIn(part["dead_end"]) : 0);
}

class Checker : Oracle {
 public:
  Checker(const json& explanation, ZeroRule zeros)
      : Oracle(explanation, zeros), isWorked_(explanation.contains("lines")) {}

  void check(const json& explanation) const {
    auto board = explanation.at("start").get<Names>();
    board.differing = puzzle_.differing;
    checkStart(explanation, board);
    replay(explanation.at("steps"), board, false);
    demand(hasEmptyName(board) || board == explanation.at("candidates").get<Names>(),
           "the steps do not lead to the candidates", explanation);
    demand(explanation.contains("dead_end") == (explanation.at("status") == "contradiction"),
           "a dead end and a contradiction go together", explanation);
    if (explanation.contains("dead_end")) checkDeadEnd(explanation["dead_end"], board);
    demand(explanation.at("status") != "solved" || isSolution(board), "it is not solved", explanation);
    demand(!isWorked_ || explanation.at("lines") == linesIn(explanation), "its lines are miscounted", explanation);
  }

 private:
  void checkStart(const json& explanation, Names& board) const {
    Names digits;
    digits.differing = puzzle_.differing;
    for (const std::string& name : puzzle_.unknowns) {
      for (int digit = isWorked_ && puzzle_.neverZero.contains(name) ? 1 : 0; digit < base_; ++digit)
        digits[name].insert(digit);
    }
    settle(digits);
    settle(board);
    if (hasEmptyName(digits)) return;
    for (const auto& [name, values] : digits) demand(board.at(name) == values, name + " starts wrong", explanation);
    for (const WrittenEquation& equation : puzzle_.equations) {
      for (auto [number, column] : equation.columns) {
        const auto out = std::ranges::find_if(column, [&](auto& term) {
          return term.second == -base_ && explanation.at("carries").contains(term.first);
        });
        if (out == column.end()) continue;
        const std::set<int>& carried = board.at(out->first);
        column.erase(out);
        const auto [least, most] = reachOf(column, board);
        for (auto carry = least / base_; carry * base_ <= most; ++carry)
          demand(carry * base_ < least || carried.contains(static_cast<int>(carry)), "a carry starts wrong",
                 explanation);
      }
    }
  }

  /// In a worked solution, a solved letter's digit is lost to the others at once.
  void settle(Names& board) const {
    for (bool changed = isWorked_; std::exchange(changed, false);) {
      for (const auto& [name, values] : board) {
        if (!board.mustDiffer(name) || values.size() != 1) continue;
        for (auto& [other, others] : board)
          changed = (other != name && board.mustDiffer(other) && others.erase(*values.begin()) > 0) || changed;
      }
    }
  }

  bool isSolution(const Names& board) const {
    return std::ranges::all_of(puzzle_.unknowns, [&](auto& name) { return board.at(name).size() == 1; }) &&
           std::ranges::all_of(puzzle_.equations, [&](auto& equation) { return worksOut(equation, board); }) &&
           std::ranges::all_of(puzzle_.conditions, [&](auto& condition) { return condition.holdsFor(board); });
  }

  static bool worksOut(const WrittenEquation& equation, Names board) {
    if (equation.columns.empty()) return !equation.balance.ways(board).empty();
    for (const auto& entry : equation.columns) {
      const Ways ways = waysToFill(entry.second, board);
      if (ways.size() != 1) return false;
      for (const auto& [name, value] : *ways.begin()) board[name] = {value};
    }
    return true;
  }

  void replay(const json& steps, Names& board, bool isInCase) const {
    for (const json& step : steps) {
      checkForm(step);
      const auto removed = step.at("removed").get<Names>();
      const bool isMove = step.at("technique") == "user";
      demand(!hasEmptyName(board) || isMove, "it goes on after a letter has lost every digit", step);
      demand(!removed.empty() || isMove || step.at("technique") == "relation", "it does nothing", step);
      demand(!(isWorked_ && isInCase && step.contains("cases")), "a what-if holds another", step);
      if (step.contains("cases")) checkCases(step, board);
      const Names allowed = step.contains("tries") ? survivorsOf(step, board) : Names{};
      for (const auto& [name, values] : removed) {
        demand(std::ranges::includes(board.at(name), values) || hasEmptyName(board), "it removes what had gone", step);
        if (step.contains("cases") || isMove) continue;
        Names onTrial = board;
        onTrial[name] = values;
        const auto survives = [&, &variable = name](int value) {
          return allowed.contains(variable) && allowed.at(variable).contains(value);
        };
        demand(step.contains("tries") ? std::ranges::none_of(values, survives) : isRefuted(step, onTrial, board),
               "it does not follow for " + name, step);
      }
      for (const auto& [name, values] : removed)
        std::erase_if(board[name], [&gone = values](int value) { return gone.contains(value); });
      settle(board);
    }
  }

  void checkDeadEnd(const json& deadEnd, const Names& board) const {
    checkForm(deadEnd);
    if (hasEmptyName(board)) return;
    demand(deadEnd.contains("tries") ? survivorsOf(deadEnd, board).empty() : isRefuted(deadEnd, board, board),
           "it is no dead end", deadEnd);
  }

  void checkForm(const json& step) const {
    const auto text = step.at("text").get<std::string>();
    const auto length = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
    demand(length > 0 && length < 400 && text.back() == '.', "its text is empty, too long or unfinished", step);
    int sentences = 1;
    for (std::size_t at = text.find(". "); at != std::string::npos; at = text.find(". ", at + 1)) ++sentences;
    demand(sentences <= 3, "it has more than three sentences", step);
    const json& technique = step.at("technique");
    demand(step.contains("cases") == (technique == "what-if"), "cases and what-if go together", step);
    demand(step.contains("tries") == (technique == "tries"), "a table and its technique go together", step);
    demand(isWorked_ || technique != "tries", "a trace has no tries", step);
    demand(step.at("columns").size() <= 3 || (!isWorked_ && (technique == "bounds" || technique == "nines")),
           "it cites more than three columns", step);
  }

  void checkCases(const json& step, const Names& board) const {
    Names assumed;
    for (const json& refuted : step.at("cases")) {
      const auto assumption = refuted.at("assume").get<Names>();
      demand(assumption.size() == 1, "a case narrows one variable", step);
      Names inside = board;
      inside[assumption.begin()->first] = assumption.begin()->second;
      settle(inside);
      replay(refuted.at("steps"), inside, true);
      checkDeadEnd(refuted.at("dead_end"), inside);
      assumed[assumption.begin()->first].insert(assumption.begin()->second.begin(), assumption.begin()->second.end());
    }
    demand(assumed == step.at("removed").get<Names>(), "it removes other than what it assumed", step);
  }

  /// The values that the surviving rows of a step's table allow. Empty if none survives.
  Names survivorsOf(const json& step, const Names& board) const {
    Names allowed;
    follow(step, step.at("tries"), board, allowed);
    return allowed;
  }

  void follow(const json& step, const json& tries, const Names& board, Names& allowed) const {
    Ways ways = waysAt(tries, board);
    for (const json& row : tries.at("rows")) {
      Names filled = board;
      const auto set = row.at("set").get<Way>();
      for (const auto& [name, value] : set) filled.at(name) = {value};
      const auto way = std::ranges::find_if(ways, [&](const Way& other) {
        return std::ranges::includes(other, set) &&
               std::ranges::all_of(other, [&](auto& cell) { return filled.at(cell.first).size() == 1; });
      });
      demand(way != ways.end(), "a row is no way to fill its place, or comes twice", step);
      ways.erase(way);
      if (row.contains("then")) {
        follow(step, row["then"], filled, allowed);
        continue;
      }
      for (const auto& [name, values] : filled) allowed[name].insert(values.begin(), values.end());
    }
    demand(ways.empty(), "a row is missing", step);
  }

  bool isWorked_;
};

}  // namespace

std::string faultIn(const json& explanation, ZeroRule zeros) {
  try {
    Checker(explanation, zeros).check(explanation);
    return {};
  } catch (const std::exception& fault) {
    return fault.what();
  }
}

}  // namespace alphametic::test
