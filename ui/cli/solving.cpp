#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/notation/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/wording/phrases.hpp"
#include "alphametic/wording/puzzle_text.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/puzzles.hpp"
#include "ui/common/log.hpp"

namespace alphametic::cli {
namespace {

std::string zeroRuleAdvice(const Puzzle& puzzle, const std::stop_token& stop) {
  const auto rule = zeroRuleThatHelps(puzzle, stop);
  if (!rule) return {};
  return rule == ZeroRule::loneZero ? "it has a solution if a one-letter word may be 0: try --lone-zero"
                                    : "it has a solution if words may start with 0: try --leading-zeros";
}

std::string countText(const SearchResult& result) {
  if (!result.complete)
    return "at least " + counted(result.count, "solution") + " (partial count: the search was stopped)";
  return result.count == 0 ? "no solution" : counted(result.count, "solution");
}

std::string solutionsText(const Puzzle& puzzle, const SearchResult& result, bool oneLine) {
  const std::string rules = optionsText(puzzle.options);
  std::string text = (oneLine ? spell(puzzle) : spellWithTitle(puzzle)) + (rules.empty() ? "" : " (" + rules + ")");
  text += oneLine ? ": " + countText(result) : "\n" + capitalised(countText(result));
  if (!result.solutions.empty() && result.solutions.size() < result.count)
    text += fmt::format(", the first {} listed", result.solutions.size());
  for (const Assignment& digits : result.solutions) {
    if (oneLine) {
      text += (&digits == &result.solutions.front() ? ": " : " | ") + spell(puzzle, digits);
    } else {
      text += "\n  " + spell(puzzle, digits) + (puzzle.letters.empty() ? "" : "    " + solutionText(puzzle, digits));
    }
  }
  return text + "\n";
}

Json solutionsJson(const Puzzle& puzzle, const SearchResult& result) {
  Json json{{"puzzle", spell(puzzle)},
            {"base", puzzle.options.base},
            {"count", result.count},
            {"complete", result.complete},
            {"solutions", Json::array()}};
  for (const Assignment& digits : result.solutions) json["solutions"].push_back(solutionJson(puzzle, digits));
  if (!puzzle.title.empty()) json["title"] = puzzle.title;
  return json;
}

ExitStatus statusOf(const Reasoning& reasoning) {
  if (reasoning.stopped) return ExitStatus::timedOut;
  return reasoning.status == Status::contradiction ? ExitStatus::noSolution : ExitStatus::done;
}

/// What is worth adding when reasoning has not ended in a solution.
std::string adviceAfter(const Model& model, const Reasoning& reasoning, const std::stop_token& stop) {
  if (reasoning.tooLong) return "`alphametic solve` gives the plain answer";

  return reasoning.status == Status::contradiction && !reasoning.isProdded() ? zeroRuleAdvice(model.puzzle(), stop)
                                                                             : "";
}

}  // namespace

ExitStatus runSolve(const Request& request, const std::stop_token& stop) {
  const bool isBatch = !request.batch.empty();
  SearchOptions options;
  options.keep = request.countOnly ? 0 : request.limit.value_or(10);
  options.threads = isBatch ? 1 : request.threads.value_or(1);
  options.stop = stop;
  return answerEach(request, stop, [&](const Puzzle& puzzle) {
    const SearchResult result = search(puzzle, options);
    if (log::isVerbose()) log::detail(spell(puzzle) + ": " + countText(result));
    Answer answer{
        {}, result.complete ? (result.count > 0 ? ExitStatus::done : ExitStatus::noSolution) : ExitStatus::timedOut};
    if (request.countOnly) {
      answer.text = std::to_string(result.count) + (result.complete ? "\n" : "+ (partial)\n");
      return answer;
    }
    const std::string advice = answer.status == ExitStatus::noSolution ? zeroRuleAdvice(puzzle, stop) : "";
    if (request.json) {
      Json json = solutionsJson(puzzle, result);
      if (!advice.empty()) json["note"] = advice;
      answer.text = jsonLine(json);
    } else {
      answer.text = solutionsText(puzzle, result, isBatch);
    }
    if (!isBatch) answer.note = advice;
    if (isBatch && !request.json && !advice.empty()) answer.text.insert(answer.text.size() - 1, " (" + advice + ")");
    return answer;
  });
}

ExitStatus runExplain(const Request& request, const std::stop_token& stop) {
  const TechniqueSet techniques = parseTechniques(request.techniques);
  return answerEach(request, stop, [&](Puzzle puzzle) {
    const Model model(std::move(puzzle));
    ExplainOptions options{techniques, {}, stop};
    for (const Request::Prod& prod : request.prods) {
      options.prods.push_back(
          parseProd(model.structure(), prod.selects ? Prod::Kind::select : Prod::Kind::discard, prod.text));
    }
    const auto asked = request.why.empty()
                           ? std::nullopt
                           : std::optional(parseProd(model.structure(), Prod::Kind::discard, request.why));
    const Reasoning reasoning = reason(model, options);
    const Explanation explanation =
        asked ? explainWhyNot(model, reasoning, asked->variable, asked->value, stop) : explain(model, reasoning);
    if (log::isVerbose()) {
      for (const OutlineLine& line : outlineOf(explanation))
        log::detail(fmt::format("{} {}: {}", line.number, line.step->id(), line.step->text));
    }
    Answer answer{{}, statusOf(reasoning), adviceAfter(model, reasoning, stop)};
    if (request.json) {
      answer.text = toJson(model, explanation) + "\n";
    } else {
      answer.text =
          (request.markdown ? toMarkdown : toPlainText)(model, explanation) + (request.batch.empty() ? "" : "\n");
    }
    return answer;
  });
}

ExitStatus runRate(const Request& request, const std::stop_token& stop) {
  return answerEach(request, stop, [&](Puzzle puzzle) {
    const Model model(std::move(puzzle));
    const Reasoning reasoning = reason(model, {allTechniques, {}, stop});
    if (reasoning.stopped) return Answer{{}, ExitStatus::timedOut};
    const Rating rating = rate(reasoning);
    const std::string spelling = spell(model.puzzle());
    Answer answer{{}, statusOf(reasoning), adviceAfter(model, reasoning, stop)};
    if (request.json) {
      answer.text = jsonLine({{"puzzle", spelling},
                              {"grade", rating.grade},
                              {"score", rating.score},
                              {"techniques", idsOf(rating.techniques)},
                              {"steps", rating.steps},
                              {"cases", rating.cases},
                              {"status", nameOf(reasoning.status)}});
      return answer;
    }
    constexpr std::array<std::string_view, 4> remarks{"", " Too long to explain.", " It has no solution.",
                                                      " It has several solutions."};
    answer.text =
        fmt::format("{}: grade {} ({}), score {:.2f}; {}, {}; uses {}.{}\n", spelling, rating.grade,
                    gradeName(rating.grade), rating.score, counted(rating.steps, "step"), counted(rating.cases, "case"),
                    fmt::join(idsOf(rating.techniques), ", "), remarks[static_cast<std::size_t>(reasoning.status)]);
    return answer;
  });
}

ExitStatus runTechniques(const Request& request) {
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    const bool classic = classicTechniques.contains(info.technique);
    print(request.json ? jsonLine({{"id", info.id},
                                   {"name", info.name},
                                   {"grade", info.grade},
                                   {"classic", classic},
                                   {"summary", info.summary},
                                   {"example", info.example}})
                       : fmt::format("{} ({}; grade {}{})\n    {}\n", info.id, info.name, info.grade,
                                     classic ? ", classic" : "", info.summary));
  }
  return ExitStatus::done;
}

}  // namespace alphametic::cli
