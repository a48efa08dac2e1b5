#include "alphametic/storage/files.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/puzzles.hpp"
#include "ui/print/worksheet.hpp"

namespace alphametic::cli {
namespace {

ExitStatus runWorksheet(Request request, const std::stop_token& stop) {
  request.threads = 1;  // The puzzles must be collected in order.
  std::vector<Puzzle> puzzles;
  const ExitStatus reading = answerEach(request, stop, [&](Puzzle puzzle) {
    if (puzzles.size() <= ui::mostWorksheetPuzzles) puzzles.push_back(std::move(puzzle));
    return Answer{};
  });
  const ui::WorksheetOptions options{
      request.title,        request.paper == "letter" ? PaperSize::letter : PaperSize::a4,
      request.grid,         !request.noAnswers,
      !request.noSolutions, request.beginners};
  const auto pdf = reading == ExitStatus::timedOut ? std::nullopt : ui::makeWorksheet(puzzles, options, stop);
  if (!pdf) return ExitStatus::timedOut;
  if (request.output == "-") {
    print(*pdf);
    return reading;
  }
  writeAtomically(request.output, *pdf);
  if (request.json) print(jsonLine({{"output", request.output}, {"puzzles", puzzles.size()}}));
  return reading;
}

}  // namespace
}  // namespace alphametic::cli

int main(int count, char** arguments) {
  return alphametic::cli::runProgram(count, arguments, alphametic::cli::runWorksheet);
}
