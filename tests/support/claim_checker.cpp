#include "tests/support/claim_checker.hpp"

#include <algorithm>
#include <regex>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/report.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

class ClaimChecker : Oracle {
 public:
  ClaimChecker(const Structure& structure, const json& explanation, int& checked)
      : Oracle(explanation, structure.puzzle.options.zeros), structure_(structure), checked_(checked) {}

  void checkAll(std::span<const Step> steps, const json& told, const Step* deadEnd, Board board) {
    for (std::size_t at = 0; at < steps.size() + (deadEnd != nullptr ? 1 : 0) && !board.emptyVariable(); ++at) {
      const Step& step = at < steps.size() ? steps[at] : *deadEnd;
      const json& part = at < steps.size() ? told.at("steps").at(at) : told.at("dead_end");
      if (step.tries) checkDeadEnds(step, part, board);
      if (step.technique && step.technique != technique::whatIf && step.technique != technique::answer)
        checkSentences(step, part, namesOn(board));
      for (const CaseStory& story : step.cases) {
        Board inside = board;
        inside.keepOnly(story.assumption);
        checkAll(std::span(story.steps).first(story.steps.size() - 1), part.at("cases").at(0), &story.steps.back(),
                 inside);
      }
      step.applyTo(board);
    }
  }

 private:
  Names namesOn(const Board& board) const {
    Names names;
    names.differing = puzzle_.differing;
    for (std::size_t at = 0; at < structure_.names.size(); ++at)
      names[structure_.names[at]] = {board[framework::variableAt(at)].begin(), board[framework::variableAt(at)].end()};
    for (const Number& number : structure_.numbers) {
      if (number.variable) narrow(names, {{*number.variable, board[*number.variable]}});
    }
    return names;
  }

  Formula wordOf(const Number& number) const {
    Formula word;
    for (const Cell cell : number.cells)
      word.cells.insert(word.cells.begin(),
                        cell.isDigit() ? spellDigit(cell.index) : structure_.nameOf(structure_.variableOf(cell)));
    return word;
  }

  Names denying(Names board, const Values& fact) const {
    narrow(board, {{fact.variable, structure_.start[fact.variable] - fact.values}});
    return board;
  }

  /// Takes from the open letters what the rules and the solved letters forbid.
  Names withoutBarred(Names board) const {
    const Names before = board;
    for (auto& [name, values] : board) {
      if (!puzzle_.unknowns.contains(name) || values.size() == 1) continue;
      if (puzzle_.neverZero.contains(name)) values.erase(0);
      std::erase_if(values,
                    [&](int digit) { return !puzzle_.onlyDigits.empty() && !puzzle_.onlyDigits.contains(digit); });
      for (const auto& [other, taken] : before) {
        if (taken.size() == 1 && board.mustDiffer(name) && board.mustDiffer(other)) values.erase(*taken.begin());
      }
    }
    return board;
  }

  /// What a reader knows who remembers only the solved letters and carries.
  Names readersView(Names board) const {
    const Names start = namesOn(structure_.start);
    board.ruledOut.clear();
    for (auto& [name, values] : board) values = values.size() == 1 ? values : start.at(name);
    return withoutBarred(std::move(board));
  }

  bool isTrueOn(const Names& board, const std::vector<Values>& limits) const {
    return std::ranges::all_of(limits, [&](const Values& limit) {
      if (const Number* number = structure_.numberOf(limit.variable))
        return valuesOf(wordOf(*number), denying(board, limit), 1).empty();
      return std::ranges::all_of(board.at(structure_.nameOf(limit.variable)),
                                 [&](int value) { return limit.values.contains(value); });
    });
  }

  void narrow(Names& board, const std::vector<Values>& limits) const {
    for (const Values& limit : limits) {
      const Number* number = structure_.numberOf(limit.variable);
      if (number == nullptr)
        std::erase_if(board.at(structure_.nameOf(limit.variable)),
                      [&](int value) { return !limit.values.contains(value); });
      for (const auto [first, last] :
           (number != nullptr ? structure_.start[limit.variable] - limit.values : Candidates{}).runs())
        board.ruledOut[wordOf(*number).cells].emplace(first, last);
    }
  }

  /// A premise may be recalled after the conclusion that needs it.
  Names withPremises(const std::vector<const Claim*>& claims, const Names& board) const {
    if (!claims.empty() && claims.back()->kind == Claim::Kind::candidates) return board;
    Names reader = readersView(board);
    for (const Claim* claim : claims) {
      if (claim->kind == Claim::Kind::premise && isTrueOn(withoutBarred(board), claim->cases.front()))
        narrow(reader, claim->cases.front());
    }
    return reader;
  }

  bool fails(const json& step, const Names& reader, const Names& before) const {
    return std::ranges::any_of(reader, [](auto& entry) { return entry.second.empty(); }) ||
           isRefuted(step, reader, before);
  }

  void checkSentences(const Step& step, const json& told, const Names& before) {
    const std::vector<const Claim*> claims = step.text.claims();
    Names board = before;
    Names reader = withPremises(claims, board);
    for (const Claim* claim : claims) {
      if (claim->kind == Claim::Kind::candidates) reader = board;
      if (claim->kind == Claim::Kind::ways) checkWays(*claim, told, reader, before);
      if (claim->kind == Claim::Kind::premise)
        demand(isTrueOn(withoutBarred(board), claim->cases.front()), "a premise is not known", told);
      for (const Values& fact : claim->kind == Claim::Kind::conclusion ? claim->cases.front() : std::vector<Values>{}) {
        demand(fails(told, denying(reader, fact), before),
               "what it prints does not show its fact about " + nameText(structure_, fact.variable).plain(), told);
        ++checked_;
      }
      if (claim->kind != Claim::Kind::premise && claim->kind != Claim::Kind::conclusion) continue;
      narrow(board, claim->cases.front());
      narrow(reader, claim->cases.front());
    }
    if (step.contradiction) demand(fails(told, reader, before), "what it prints is no dead end", told);
    if (step.columns.size() == 1 && step.numbers.empty()) checkForcedDigits(told, board);
  }

  void checkWays(const Claim& claim, const json& told, const Names& reader, const Names& before) {
    std::vector<std::string> names;
    for (const Values& one : claim.cases.front()) names.push_back(structure_.nameOf(one.variable));
    const auto isUnlisted = [&](const Names& way, bool isFull) {
      if (!isFull) return names.size() <= 3 || !fails(told, way, before);
      const auto isIt = [&](const std::vector<Values>& listed) { return isTrueOn(way, listed); };
      return std::ranges::none_of(claim.cases, isIt) && !fails(told, way, before);
    };
    demand(waysFor(names, reader, isUnlisted, 1).empty(), "its list lacks a way", told);
    ++checked_;
  }

  /// From the English: "A = 2 or 3 would make B = 5" needs some digit that it names for B to fit each of A's.
  void checkForcedDigits(const json& told, const Names& after) const {
    static const std::regex forced(
        R"(\b([A-Z]) = ([0-9, otr]+) would (?:make|need) ([A-Z]) (?:=|to be) ([0-9, otr]+), but)");
    const auto text = told.at("text").get<std::string>();
    for (auto said = std::sregex_iterator(text.begin(), text.end(), forced); said != std::sregex_iterator(); ++said) {
      Names any = namesOn(structure_.start);
      any.differing.letters = false;
      for (const auto& [name, values] : after)
        any[name] = isLetterName(name) && values.size() == 1 ? values : any[name];
      any[said->str(3)] = numbersListedIn(said->str(4));
      for (const int value : numbersListedIn(said->str(2))) {
        any[said->str(1)] = {value};
        demand(!isRefuted(told, any, any), "a value does not make what it is said to", told);
      }
    }
  }

  void checkDeadEnds(const Step& step, const json& told, const Board& before) {
    for (const Table::Row& row : step.table().rows) {
      if (row.verdict != Table::Row::Verdict::fails) continue;
      Board filled = before;
      filled.remove(step.passedOver);
      for (const Values& tried : row.tried) filled.keepOnly(tried);
      const Names board = namesOn(filled);
      const json* cell = &told.at("tries");
      while (!cell->at("rows").empty()) {
        const auto isTried = [&](const json& way) {
          return std::ranges::all_of(way.at("set").get<Way>(),
                                     [&](auto& one) { return board.at(one.first) == std::set{one.second}; });
        };
        cell = &std::ranges::find_if(cell->at("rows"), isTried)->at("then");
      }
      const std::vector<const Claim*> claims = row.cells.back().claims();
      const json words{{"text", row.cells.back().plain()}};
      const auto isKnown = [&](const Claim* claim) {
        return claim->cases.empty() || isTrueOn(withoutBarred(board), claim->cases.front());
      };
      demand(std::ranges::all_of(claims, isKnown), "a cell's premise is not known", words);
      const bool citesBoard = std::ranges::count(claims, Claim::Kind::candidates, &Claim::kind) > 0;
      const Names reader = citesBoard ? board : withPremises(claims, board);
      const auto isEmpty = [](auto& entry) { return entry.second.empty(); };
      demand(std::ranges::any_of(reader, isEmpty) || waysAt(*cell, reader).empty(), "what a cell prints is no dead end",
             words);
      ++checked_;
    }
  }

  const Structure& structure_;
  int& checked_;
};

}  // namespace

std::string faultInSentences(const Model& model, const Explanation& explanation, int& checked) try {
  const json told = json::parse(toJson(model, explanation));
  ClaimChecker(model.structure(), told, checked)
      .checkAll(explanation.steps, told, explanation.deadEnd ? &*explanation.deadEnd : nullptr, explanation.start);
  return {};
} catch (const std::exception& fault) {
  return fault.what();
}

}  // namespace alphametic::test
