#include "tests/support/checker.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "alphametic/base/limits.hpp"
#include "tests/support/sum_facts.hpp"

namespace alphametic::test {
namespace {

using nlohmann::json;

void demand(bool condition, const std::string& fault, const json& step) {
  if (!condition) throw std::logic_error(fault + ": " + step.value("text", ""));
}

class Checker {
 public:
  explicit Checker(const json& explanation) : base_(explanation.at("base")) {
    std::istringstream words(explanation.at("puzzle").get<std::string>());
    std::int64_t sign = 1;
    for (std::string word; words >> word;) {
      if (word == "=") sign = -1;
      if (word == "=" || word == "+") continue;
      leaders_.insert(word.substr(0, 1));
      for (std::size_t place = 1; place <= word.size(); ++place)
        columns_[static_cast<int>(place)][word.substr(word.size() - place, 1)] += sign;
    }
    for (const auto& [carry, column] : explanation.at("carries").items()) {
      columns_[column.get<int>()][carry] = 1;
      columns_[column.get<int>() - 1][carry] = -base_;
    }
  }

  void replay(const json& steps, Names& board) const {
    for (const json& step : steps) {
      checkText(step);
      const auto removed = step.at("removed").get<Names>();
      demand(!removed.empty() || step.at("technique") == "relation", "it does nothing", step);
      demand(step.contains("cases") == (step.at("technique") == "what-if"), "cases and what-if go together", step);
      if (step.contains("cases")) checkCases(step, board);
      for (const auto& [name, values] : removed) {
        demand(std::includes(board.at(name).begin(), board.at(name).end(), values.begin(), values.end()),
               "it removes what had gone", step);
        if (step.contains("cases") || step.at("technique") == "user") continue;
        Names onTrial = board;
        onTrial[name] = values;
        demand(isRefuted(step, onTrial, board), "it does not follow for " + name, step);
      }
      for (const auto& [name, values] : removed)
        std::erase_if(board[name], [&gone = values](int value) { return gone.contains(value); });
    }
  }

  void checkDeadEnd(const json& deadEnd, const Names& board) const {
    checkText(deadEnd);
    demand(isRefuted(deadEnd, board, board), "it is no dead end", deadEnd);
  }

 private:
  static void checkText(const json& step) {
    const auto text = step.at("text").get<std::string>();
    const auto length = std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
    demand(length > 0 && length < 400 && text.back() == '.', "its text is empty, too long or unfinished", step);
    demand(std::count(text.begin(), text.end(), '.') <= 3, "it has more than three sentences", step);
  }

  void checkCases(const json& step, const Names& board) const {
    Names assumed;
    for (const json& refuted : step.at("cases")) {
      const auto assumption = refuted.at("assume").get<Names>();
      demand(assumption.size() == 1, "a case narrows one variable", step);
      Names inside = board;
      inside[assumption.begin()->first] = assumption.begin()->second;
      replay(refuted.at("steps"), inside);
      checkDeadEnd(refuted.at("dead_end"), inside);
      assumed.insert(*assumption.begin());
    }
    demand(assumed == step.at("removed").get<Names>(), "it removes other than what it assumed", step);
  }

  Weights combined(const std::vector<int>& cited, const std::vector<std::int64_t>& times) const {
    Weights total;
    for (std::size_t at = 0; at < cited.size(); ++at) {
      for (const auto& [name, weight] : columns_.at(cited[at])) total[name] += weight * times[at];
    }
    return total;
  }

  /// `before` is the board as the step found it, which decides how many letters it had to try out.
  bool isRefuted(const json& step, Names board, const Names& before) const {
    const auto cited = step.at("columns").get<std::vector<int>>();
    if (step.at("technique") == "leading-zero") {
      for (const std::string& leader : leaders_) board[leader].erase(0);
    }
    if (step.at("technique") == "nines")
      return cited.size() == columns_.size() &&
             !canHold({combined(cited, std::vector<std::int64_t>(cited.size(), 1))}, board);
    if (step.at("technique") == "bounds") {
      std::vector<std::int64_t> placeValues{1};
      while (placeValues.size() < cited.size()) placeValues.push_back(placeValues.back() * base_);
      return cited.back() - cited.front() + 1 == std::ssize(cited) &&
             isOutOfBounds(combined(cited, placeValues), board);
    }
    if (cited.size() <= 1)
      return !canHold(cited.empty() ? std::vector<Weights>{} : std::vector{columns_.at(cited.front())}, board);
    std::vector<std::int64_t> times;
    return cited.size() <= 3 && someCombinationRefutes(cited, times, board, before);
  }

  /// Several columns must make one equation with at most three open letters: anything wider is a hidden search.
  bool someCombinationRefutes(const std::vector<int>& cited, std::vector<std::int64_t>& times, const Names& board,
                              const Names& before) const {
    if (times.size() == cited.size()) {
      const Weights equation = combined(cited, times);
      const auto open = std::count_if(equation.begin(), equation.end(), [&](auto& term) {
        return term.second != 0 && isLetterName(term.first) && before.at(term.first).size() > 1;
      });
      return open <= 3 && !canHold({equation}, board);
    }
    for (const std::int64_t size : {std::int64_t{1}, std::int64_t{2}, base_, base_ * base_}) {
      for (const int sign : {1, -1}) {
        times.push_back(size * sign);
        if (times.front() > 0 && someCombinationRefutes(cited, times, board, before)) return true;
        times.pop_back();
      }
    }
    return false;
  }

  std::int64_t base_;
  std::set<std::string> leaders_;
  std::map<int, Weights> columns_;
};

}  // namespace

std::string faultIn(const json& explanation) {
  try {
    const Checker checker(explanation);
    auto board = explanation.at("start").get<Names>();
    checker.replay(explanation.at("steps"), board);
    if (board != explanation.at("candidates").get<Names>()) return "the steps do not lead to the candidates";
    if (explanation.contains("dead_end")) checker.checkDeadEnd(explanation["dead_end"], board);
    return {};
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
}

}  // namespace alphametic::test
