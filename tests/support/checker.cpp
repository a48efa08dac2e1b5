#include "tests/support/checker.hpp"

#include <algorithm>
#include <stdexcept>

#include "tests/support/oracle.hpp"
#include "tests/support/written_question.hpp"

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
      : Oracle(explanation, zeros), isWorked_(explanation.contains("lines")), explanation_(explanation) {}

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
    demand(explanation.at("status") != "solved" || isSolution(board) || isAnswered(board), "it is not solved",
           explanation);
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

  /// Whether the steps have shown the answer that is printed, and for the largest or the smallest both halves.
  bool isAnswered(const Names& board) const {
    if (!isWorked_ || !explanation_.contains("answer")) return false;
    const json& steps = explanation_.at("steps");
    const auto shown = std::ranges::find_if(steps, [](const json& step) { return step.contains("shows"); });
    const auto example = std::ranges::find_if(steps, [](const json& step) { return step.contains("witness"); });
    if (shown != steps.end() && (*shown)["shows"] == "counts") return true;
    if (example == steps.end() && shown != steps.end()) return (*shown)["shows"] == "equals";
    // The subject's letters are solved, or the example has the value that nothing beats.
    Names known = board;
    for (const auto& [name, digit] : example == steps.end() ? Way{} : (*example)["witness"].get<Way>())
      known[name] = {digit};
    return shown == steps.end()
               ? WrittenQuestion(puzzle_, explanation_, {{"shows", "equals"}}).isKnownOn(known)
               : !WrittenQuestion(puzzle_, explanation_, {{"shows", "equals"}, {"value", (*shown)["value"]}})
                      .isOpenOn(known);
  }

  void checkAnswer(const json& step, Names board) const {
    demand(step.at("removed").empty(), "an answer strikes digits", step);
    if (step.contains("witness")) {
      for (const auto& [name, digit] : step["witness"].get<Way>()) board[name] = {digit};
      const auto breaksZeroRule = [&](const std::string& name) { return board.at(name).contains(0); };
      demand(isSolution(board) && canHold({}, board) && std::ranges::none_of(puzzle_.neverZero, breaksZeroRule),
             "its example is no solution", step);
      return;
    }
    const WrittenQuestion question(puzzle_, explanation_, step);
    if (step.contains("passed_over")) {
      Names kept = board;
      for (const auto& [name, values] : step["passed_over"]["removed"].get<Names>()) {
        Names onTrial = board;
        onTrial[name] = values;
        std::erase_if(kept.at(name), [&gone = values](int value) { return gone.contains(value); });
        demand(!question.isOpenOn(onTrial) || isTakenIn(name, values, step, board),
               "it passes over what could beat its example", step);
      }
      for (const json& fact : step["passed_over"]["numbers"]) {
        demand(!question.isOpenOn(within(fact, board)), "it passes over a number that beats its example", step);
        ruleOut(fact, kept);
      }
      board = kept;
    }
    std::int64_t solutions = 0;
    const auto checkRow = [&](const Names& row, std::int64_t orders) {
      demand(step["shows"] == "counts" ? isSolution(row) : question.isSettledOn(row),
             "it stops before the answer is sure", step);
      solutions += orders;
    };
    step.contains("tries") ? follow(step, step["tries"], board, 1, checkRow) : checkRow(board, 1);
    const bool countsSolutions = explanation_.at("question") == "count the solutions";
    demand(!countsSolutions || explanation_.at("answer") == std::to_string(solutions), "its rows give another count",
           step);
  }

  /// Whether a letter loses digits only to the letters that passing over the others solves.
  bool isTakenIn(const std::string& name, const std::set<int>& values, const json& step, Names board) const {
    for (const auto& [other, gone] : step["passed_over"]["removed"].get<Names>()) {
      if (other != name) std::erase_if(board.at(other), [&struck = gone](int value) { return struck.contains(value); });
    }
    board[name] = values;
    return !canHold({}, board) || !WrittenQuestion(puzzle_, explanation_, step).isOpenOn(board);
  }

  static void ruleOut(const json& fact, Names& board) {
    for (const json& run : fact.at("removed")) board.ruledOut[wordOf(fact.at("number")).cells].emplace(run[0], run[1]);
  }

  /// The board on which a word has only the values that a fact rules out.
  static Names within(const json& fact, Names board) {
    auto& others = board.ruledOut[wordOf(fact.at("number")).cells];
    std::int64_t next = -1;
    for (const json& run : fact.at("removed"))
      others.emplace(std::exchange(next, run[1].get<std::int64_t>() + 1), run[0].get<std::int64_t>() - 1);
    others.emplace(next, INT32_MAX);
    return board;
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
      if (step.contains("shows") || step.contains("witness")) {
        checkAnswer(step, board);
        continue;
      }
      const auto removed = step.at("removed").get<Names>();
      const json facts = step.value("numbers", json::array());
      for (const json& fact : facts)
        demand(isRefuted(step, within(fact, board), board), "it does not follow for a number", step);
      const bool isMove = step.at("technique") == "user";
      demand(!hasEmptyName(board) || isMove, "it goes on after a letter has lost every digit", step);
      demand(!removed.empty() || !facts.empty() || isMove || step.at("technique") == "relation", "it does nothing",
             step);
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
      for (const json& fact : facts) ruleOut(fact, board);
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
    static const std::set<std::string> ofWholeNumbers{"bounds",         "nines",     "elevens", "place-value",
                                                      "product-length", "row-sizes", "fill-in", "multiples",
                                                      "factors",        "tries",     "answer"};
    demand(step.at("columns").size() <= 3 || ofWholeNumbers.contains(technique), "it cites more than three columns",
           step);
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
    follow(step, step.at("tries"), board, 1, [&](const Names& row, std::int64_t /*orders*/) {
      for (const auto& [name, values] : row) allowed[name].insert(values.begin(), values.end());
    });
    for (const std::string& one : allowed.empty() ? std::set<std::string>{} : puzzle_.unknowns) {
      for (const std::string& other : puzzle_.unknowns) {
        if (swaps(step.at("tries"), one, other)) allowed[one].insert(allowed[other].begin(), allowed[other].end());
      }
    }
    return allowed;
  }

  static bool swaps(const json& tries, const std::string& one, const std::string& other) {
    const auto hasBoth = [&](const std::vector<std::string>& group) {
      return one != other && std::ranges::count(group, one) + std::ranges::count(group, other) == 2;
    };
    const auto swapsLater = [&](const json& row) { return row.contains("then") && swaps(row["then"], one, other); };
    return std::ranges::any_of(tries.value("swappable", std::vector<std::vector<std::string>>{}), hasBoth) ||
           std::ranges::any_of(tries.at("rows"), swapsLater);
  }

  /// Drops the ways that have swappable letters out of order, and counts them with the way that stands for them.
  std::map<Way, std::int64_t> inOneOrder(const json& step, const json& tries, const Ways& ways,
                                         const Names& board) const {
    std::map<Way, std::int64_t> ordered;
    for (Way way : ways) {
      for (const json& group : tries.value("swappable", json::array())) {
        std::vector<int> digits;
        for (const json& name : group) {
          demand(standAlike(name, group.front(), board), "it swaps letters that are not alike", step);
          digits.push_back(way.at(name));
        }
        std::ranges::sort(digits);
        for (std::size_t at = 0; at < digits.size(); ++at) way.at(group[at]) = digits[at];
      }
      ++ordered[way];
    }
    return ordered;
  }

  bool standAlike(const std::string& one, const std::string& other, const Names& board) const {
    for (const WrittenEquation& equation : puzzle_.equations) {
      for (auto [number, column] : equation.columns) {
        if (column[one] != column[other]) return false;
      }
    }
    const auto namesIt = [&](const WrittenCondition& condition) {
      return std::ranges::count(condition.letters(), one) > 0;
    };
    return board.at(one) == board.at(other) && std::ranges::none_of(puzzle_.conditions, namesIt);
  }

  void follow(const json& step, const json& tries, const Names& board, std::int64_t orders,
              const std::function<void(const Names&, std::int64_t)>& survives) const {
    const Ways needed = waysAt(tries, board);
    auto ways = inOneOrder(
        step, tries, board.ruledOut.empty() || tries.at("rows").empty() ? needed : waysAt(tries, board, false), board);
    for (const json& row : tries.at("rows")) {
      Names filled = board;
      const auto set = row.at("set").get<Way>();
      for (const auto& [name, value] : set) filled.at(name) = {value};
      const auto way = std::ranges::find_if(ways, [&](const auto& other) {
        return std::ranges::includes(other.first, set) &&
               std::ranges::all_of(other.first, [&](auto& cell) { return filled.at(cell.first).size() == 1; });
      });
      demand(way != ways.end(), "a row is no way to fill its place, or comes twice", step);
      const std::int64_t alike = orders * way->second;
      ways.erase(way);
      row.contains("then") ? follow(step, row["then"], filled, alike, survives) : survives(filled, alike);
    }
    demand(std::ranges::none_of(ways, [&](const auto& way) { return needed.contains(way.first); }), "a row is missing",
           step);
  }

  bool isWorked_;
  const json& explanation_;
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
