#include <algorithm>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/files.hpp"
#include "alphametic/base/in_order.hpp"
#include "alphametic/maker/selection.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/puzzles.hpp"
#include "ui/print/worksheet.hpp"
#include "ui/web/web_page.hpp"

namespace alphametic::cli {
namespace {

/// A worksheet that is stopped is not written.
std::string worksheetStandIn(const Request& request, const Unanswered& /*puzzle*/) {
  if (!request.json || request.output == "-") return {};
  return jsonLine({{"output", request.output}, {"puzzles", 0}, {"complete", false}});
}

PaperSize paperOf(const Request& request) {
  if (request.paper.empty()) return ui::localPaper();
  return request.paper == "letter" ? PaperSize::letter : PaperSize::a4;
}

void giveDigits(std::vector<Puzzle>& puzzles, int difficulty, const std::stop_token& stop) {
  const auto report = [&](std::size_t done) {
    showProgress(static_cast<double>(done) / static_cast<double>(puzzles.size()), done, "eased");
  };
  std::vector<RatedPuzzle> eased = mapOnAllCores(
      puzzles.size(), [&](std::size_t at) { return easedTo(puzzles[at], difficulty, stop); }, report);
  sortEasyToHard(eased);
  std::ranges::transform(eased, puzzles.begin(), &RatedPuzzle::puzzle);
}

/// The bytes of the file, or nothing if stopped.
std::optional<std::string> handoutOf(const std::vector<Puzzle>& puzzles, const Request& request,
                                     const std::stop_token& stop) {
  const auto report = [&](double share) { showProgress(share, puzzles.size(), "puzzles"); };
  if (request.isWebPage)
    return ui::makeWebPage(
        puzzles, {request.title, request.instructions, request.secret, !request.noHints, !request.noSolutions}, stop,
        report);
  const ui::WorksheetOptions options{request.title,        paperOf(request), request.grid,   !request.noAnswers,
                                     !request.noSolutions, request.example,  request.secret, request.instructions};
  const auto sheet = ui::makeWorksheet(puzzles, options, stop, report);
  eraseProgress();
  if (!sheet) return std::nullopt;
  for (const std::string& warning : sheet->warnings) complain(warning);
  return sheet->booklet.pdf();
}

ExitStatus runWorksheet(const Request& request, const std::stop_token& stop) {
  std::vector<Puzzle> puzzles;
  const ExitStatus reading = answerEach(request, stop, worksheetStandIn, [&](Reading read) {
    ui::checkSolvable(read.puzzle, stop);
    if (puzzles.size() <= ui::mostWorksheetPuzzles) puzzles.push_back(std::move(read.puzzle));
    return Answer{};
  });
  if (request.difficulty > 0 && puzzles.size() <= ui::mostWorksheetPuzzles)
    giveDigits(puzzles, request.difficulty, stop);
  const auto bytes = reading == ExitStatus::timedOut ? std::nullopt : handoutOf(puzzles, request, stop);
  eraseProgress();
  if (!bytes) return ExitStatus::timedOut;
  if (request.output == "-") {
    printLast(*bytes);
    return reading;
  }
  writeAtomically(request.output, *bytes);
  if (request.json) printLast(jsonLine({{"output", request.output}, {"puzzles", puzzles.size()}}));
  return reading;
}

}  // namespace
}  // namespace alphametic::cli

int main(int count, char** arguments) {
  return alphametic::cli::runProgram(count, arguments, alphametic::cli::runWorksheet);
}
