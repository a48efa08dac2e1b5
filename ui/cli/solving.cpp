#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/puzzles.hpp"
#include "ui/common/log.hpp"

namespace alphametic::cli {
namespace {

constexpr const char* stoppedEnding = "Stopped before the end.";

std::string leniencyAdvice(const Puzzle& puzzle, const std::stop_token& stop) {
  constexpr std::array<std::string_view, 3> byLeniency{
      "it has a solution if a one-letter word may be 0: try --lone-zero",
      "it has a solution if words may start with 0: try --leading-zeros",
      "it has a solution if letters may share a digit: try --repeat-digits"};
  std::vector<std::string_view> advice;
  for (const Leniency leniency : lenienciesThatHelp(puzzle, stop))
    advice.push_back(byLeniency[static_cast<std::size_t>(leniency)]);
  return fmt::format("{}", fmt::join(advice, "; "));
}

std::string countText(const SearchResult& result) {
  if (!result.complete)
    return "at least " + counted(result.count, "solution") + " (partial count: the search was stopped)";
  return result.count == 0 ? "no solution" : counted(result.count, "solution");
}

std::string answersText(const Answers& answers) {
  constexpr std::size_t mostShown = 20;
  if (answers.values.empty()) return "not known";
  if (answers.isSettled()) return answers.values.front();
  const auto shown = answers.values.begin() + static_cast<std::ptrdiff_t>(std::min(answers.values.size(), mostShown));
  return fmt::format("the solutions disagree: {}{}", fmt::join(answers.values.begin(), shown, ", "),
                     shown != answers.values.end() ? ", …" : "");
}

void addAnswers(Json& json, const Puzzle& puzzle, const Answers& answers) {
  if (!puzzle.question) return;
  json["question"] = spell(puzzle, *puzzle.question);
  if (answers.complete)
    json[answers.isSettled() ? "answer" : "answers"] =
        answers.isSettled() ? Json(answers.values.front()) : Json(answers.values);
  if (!answers.complete) json["complete"] = false;
  if (answers.hasMore) json["more_answers"] = true;
}

std::string solutionsText(const Puzzle& puzzle, const SearchResult& result, bool oneLine) {
  std::string text = oneLine ? spell(puzzle) : spellWithTitle(puzzle);
  if (const auto rules = optionsText(puzzle.options); !rules.empty()) text += fmt::format(" ({})", rules);
  text += oneLine ? ": " + countText(result) : "\n" + capitalised(countText(result));
  if (!result.solutions.empty() && result.solutions.size() < result.count)
    text += fmt::format(", the first {} listed", result.solutions.size());
  for (const Assignment& digits : result.solutions) {
    if (oneLine) {
      text += (&digits == &result.solutions.front() ? ": " : " | ") + spell(puzzle, digits);
    } else {
      text += "\n  " + spell(puzzle, digits);
      if (!puzzle.letters.empty()) text += fmt::format("    {}", solutionText(puzzle, digits));
    }
  }
  return text + "\n";
}

Json countJson(const std::string& spelling, int base, const SearchResult& result) {
  return {{"puzzle", spelling},
          {"base", base},
          {"count", result.count},
          {"complete", result.complete},
          {"solutions", Json::array()}};
}

ExitStatus statusOf(Status status, bool stopped) {
  if (stopped) return ExitStatus::timedOut;
  return status == Status::contradiction ? ExitStatus::noSolution : ExitStatus::done;
}

constexpr const char* plainAnswerAdvice = "`alphametic solve` gives the plain answer";

/// What is worth adding when an explanation is not a whole way to a solution.
std::string adviceAfter(const Model& model, const Explanation& explanation, const ExplainOptions& options) {
  if (explanation.tooLong && explanation.answer.empty()) return plainAnswerAdvice;
  const bool isUnsolvable = explanation.status == Status::contradiction || explanation.answerIsNone;
  std::string advice = isUnsolvable && options.moves.empty() ? leniencyAdvice(model.puzzle(), options.stop) : "";
  if (!advice.empty() || explanation.linesLeftOut == 0) return advice;
  return fmt::format("--whole prints all {} lines", explanation.lineCount() + explanation.linesLeftOut);
}

/// JSON was released as the trace, and stays so unless the worked solution is asked for.
bool wantsWorked(const Request& request) { return request.worked || request.whole || !(request.trace || request.json); }

Explanation explanationFor(const Request& request, const Model& model, const ExplainOptions& options) {
  if (request.why.empty())
    return wantsWorked(request) ? workedSolution(model, {}, options)
                                : explain(model, reason(model, options), options.stop);
  const auto [kind, variable, value] = parseUserMove(model.structure(), UserMove::Kind::discard, request.why);
  const Reasoning reasoning = reason(model, options);
  Explanation why =
      wantsWorked(request)
          ? explainWhyNot(model, reasoning, variable, value, options.stop)
          : asWhyNot(traceOf(model, stepsThatRemove(model, reasoning.steps, {variable, {value}}, options.stop)), model,
                     reasoning, variable, value);
  if (why.stopped) why.ending.then(stoppedEnding);
  return why;
}

std::string labelOf(const Unanswered& puzzle) { return puzzle.spelling.empty() ? "" : puzzle.spelling + ": "; }

std::string solveStandIn(const Request& request, const Unanswered& puzzle) {
  if (request.countOnly) return partialCountLine(0);
  SearchResult nothing;
  nothing.complete = false;
  return request.json ? jsonLine(countJson(puzzle.spelling, puzzle.base, nothing))
                      : labelOf(puzzle) + countText(nothing) + "\n";
}

std::string explainStandIn(const Request& request, const Unanswered& puzzle) {
  if (!request.json) return labelOf(puzzle) + stoppedEnding + "\n";
  Json json{{"puzzle", puzzle.spelling},    {"base", puzzle.base},     {"status", nameOf(Status::stuck)},
            {"carries", Json::object()},    {"start", Json::object()}, {"steps", Json::array()},
            {"candidates", Json::object()}, {"ending", stoppedEnding}};
  if (wantsWorked(request)) json["lines"] = 0;
  json["complete"] = false;
  return jsonLine(json);
}

void countSteps(std::span<const Deduction> steps, Json& json) {
  for (const Deduction& step : steps) {
    json["steps"] = json["steps"].get<std::size_t>() + 1;
    json["cases"] = json["cases"].get<std::size_t>() + step.cases.size();
    for (const framework::Case& refuted : step.cases) countSteps(refuted.steps, json);
  }
}

Json ratingJson(const Unanswered& puzzle, const Working& working, const Reasoning& trace) {
  const Rating rating = rate(working);
  Json json{{"puzzle", puzzle.spelling},
            {"grade", rating.grade},
            {"score", rating.score},
            {"techniques", idsOf(rating.techniques)},
            {"steps", 0},
            {"cases", 0},
            {"lines", rating.lines},
            {"status", nameOf(working.tooLong ? trace.status : working.status)},
            {"base", puzzle.base},
            {"code", ""}};
  countSteps(trace.steps, json);
  if (trace.deadEnd) countSteps({&*trace.deadEnd, 1}, json);
  if (working.tooLong) json["too_long"] = true;
  if (working.stopped || trace.stopped) json["complete"] = false;
  return json;
}

std::string ratingText(const Unanswered& puzzle, const Working& working) {
  const Rating rating = rate(working);
  if (working.stopped) return fmt::format("{}at least grade {} (partial)\n", labelOf(puzzle), rating.grade);
  constexpr std::array<std::string_view, 4> remarks{"", " Too long to explain.", " It has no solution.",
                                                    " It has several solutions."};
  const std::vector<std::string> ids = idsOf(rating.techniques);
  return fmt::format("{}grade {} ({}), score {:.2f}; {}{}{}{}.{}\n", labelOf(puzzle), rating.grade,
                     gradeName(rating.grade), rating.score, working.tooLong ? "more than " : "",
                     counted(rating.lines, "line"), ids.empty() ? "" : "; uses ", fmt::join(ids, ", "),
                     remarks[static_cast<std::size_t>(working.status)]);
}

std::string rateStandIn(const Request& request, const Unanswered& puzzle) {
  const Working nothing{.stopped = true};
  return request.json ? jsonLine(ratingJson(puzzle, nothing, {})) : ratingText(puzzle, nothing);
}

}  // namespace

ExitStatus runSolve(const Request& request, const std::stop_token& stop) {
  const bool isBatch = !request.batch.empty();
  SearchOptions options;
  options.keep = request.countOnly ? 0 : request.limit.value_or(10);
  options.threads = isBatch ? 1 : request.threads.value_or(1);
  options.stop = stop;
  return answerEach(request, stop, solveStandIn, [&](Reading reading) {
    const Puzzle& puzzle = reading.puzzle;
    const SearchResult result = search(puzzle, options);
    if (log::isVerbose()) log::detail(spell(puzzle) + ": " + countText(result));
    Answer answer{
        {}, result.complete ? (result.count > 0 ? ExitStatus::done : ExitStatus::noSolution) : ExitStatus::timedOut};
    if (request.countOnly) {
      answer.text = result.complete ? std::to_string(result.count) + "\n" : partialCountLine(result.count);
      return answer;
    }
    const std::string advice = answer.status == ExitStatus::noSolution ? leniencyAdvice(puzzle, stop) : "";
    const Answers answers = puzzle.question ? answersTo(puzzle, options) : Answers{};
    const std::string choice = answers.isSettled() ? matchingChoice(reading.account, answers.values.front()) : "";
    if (!answers.complete) answer.status = ExitStatus::timedOut;
    if (request.json) {
      Json json = countJson(spell(puzzle), puzzle.options.base, result);
      for (const Assignment& digits : result.solutions) json["solutions"].push_back(solutionJson(puzzle, digits));
      if (!puzzle.title.empty()) json["title"] = puzzle.title;
      addAnswers(json, puzzle, answers);
      if (!choice.empty()) json["choice"] = choice;
      if (!advice.empty()) reading.notes.push_back(advice);
      if (!reading.notes.empty()) json["note"] = fmt::format("{}", fmt::join(reading.notes, "; "));
      answer.text = jsonLine(json);
    } else {
      answer.text = solutionsText(puzzle, result, isBatch);
      if (puzzle.question && (result.count > 0 || answers.isSettled()))
        answer.text.insert(answer.text.size() - 1, (isBatch ? "; answer: " : "\nAnswer: ") + answersText(answers) +
                                                       (choice.empty() ? "" : fmt::format(" (choice {})", choice)));
    }
    if (!isBatch) answer.note = advice;
    if (isBatch && !request.json && !advice.empty()) answer.text.insert(answer.text.size() - 1, " (" + advice + ")");
    return answer;
  });
}

ExitStatus runExplain(const Request& request, const std::stop_token& stop) {
  const TechniqueSet techniques = parseTechniques(request.techniques);
  return answerEach(request, stop, explainStandIn, [&](Reading reading) {
    const Model model(std::move(reading.puzzle));
    ExplainOptions options{techniques, {}, stop};
    for (const auto& [kind, text] : request.moves)
      options.moves.push_back(parseUserMove(model.structure(), kind, text));
    Explanation explanation = explanationFor(request, model, options);
    if (!request.whole && !request.json) explanation = abridged(std::move(explanation));
    if (log::isVerbose()) {
      for (const OutlineLine& line : outlineOf(model.structure(), explanation))
        log::detail(fmt::format("{} {}: {}", line.number, line.step->id(), line.step->text));
    }
    const Status status = explanation.answerIsNone ? Status::contradiction : explanation.status;
    Answer answer{{}, statusOf(status, explanation.stopped), adviceAfter(model, explanation, options)};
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
  return answerEach(request, stop, rateStandIn, [&](Reading reading) {
    const Model model(std::move(reading.puzzle));
    const Unanswered puzzle{spell(model.puzzle()), model.structure().base()};
    const Working working = workOn(model, opening(model, model.rules().start()), {}, stop);
    const bool hasNone = working.status == Status::contradiction || (working.survey && working.survey->count == 0);
    Answer answer{{}, statusOf(hasNone ? Status::contradiction : working.status, working.stopped)};
    if (request.json) {
      // Only JSON counts the steps and cases of the trace.
      Json json = ratingJson(puzzle, working, working.stopped ? Reasoning{} : reason(model, {allTechniques, {}, stop}));
      if (model.puzzle().question) addAnswers(json, model.puzzle(), answersTo(model.puzzle(), {.stop = stop}));
      json["code"] = codeOf(model.puzzle());
      if (json.contains("complete")) answer.status = ExitStatus::timedOut;
      answer.text = jsonLine(json);
    } else {
      answer.text = ratingText(puzzle, working);
    }
    if (working.tooLong) answer.note = plainAnswerAdvice;
    if (hasNone) answer.note = leniencyAdvice(model.puzzle(), stop);
    return answer;
  });
}

ExitStatus runTechniques(const Request& request, const std::stop_token& /*stop*/) {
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
