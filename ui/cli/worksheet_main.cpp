#include "alphametic/base/files.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/puzzles.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::cli {
namespace {

/// A worksheet that is stopped is not written.
std::string worksheetStandIn(const Request& request, const Unanswered& /*puzzle*/) {
  if (!request.json || request.output == "-") return {};
  return jsonLine({{"output", request.output}, {"puzzles", 0}, {"complete", false}});
}

ExitStatus runWorksheet(const Request& request, const std::stop_token& stop) {
  std::vector<Puzzle> puzzles;
  const ExitStatus reading = answerEach(request, stop, worksheetStandIn, [&](Reading read) {
    if (puzzles.size() <= ui::mostWorksheetPuzzles) puzzles.push_back(std::move(read.puzzle));
    return Answer{};
  });
  const ui::WorksheetOptions options{
      request.title,        request.paper == "letter" ? PaperSize::letter : PaperSize::a4,
      request.grid,         !request.noAnswers,
      !request.noSolutions, request.beginners};
  const auto pdf = reading == ExitStatus::timedOut ? std::nullopt : ui::makeWorksheet(puzzles, options, stop, complain);
  if (!pdf) return ExitStatus::timedOut;
  if (request.output == "-") {
    printLast(*pdf);
    return reading;
  }
  writeAtomically(request.output, *pdf);
  if (request.json) printLast(jsonLine({{"output", request.output}, {"puzzles", puzzles.size()}}));
  return reading;
}

}  // namespace
}  // namespace alphametic::cli

int main(int count, char** arguments) {
  return alphametic::cli::runProgram(count, arguments, alphametic::cli::runWorksheet);
}
