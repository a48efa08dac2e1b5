#include <CLI/CLI.hpp>
#include <iostream>
#include <system_error>

#include "alphametic/alphametic.hpp"
#include "alphametic/game/deal.hpp"
#include "ui/common/arguments.hpp"
#include "ui/common/log.hpp"
#include "ui/common/process.hpp"
#include "ui/views/application.hpp"

namespace alphametic::ui {
namespace {

/// A puzzle may hold a slash, so an argument is a path if the file exists or if it could be nothing else.
bool isPath(const std::string& argument) {
  std::error_code ignored;
  return std::filesystem::exists(argument, ignored) ||
         (argument.find_first_of("=+\n") == std::string::npos && argument.find_first_of("/.") < argument.size() - 1);
}

int runWindow(int count, char** arguments) {
  Opening opening;
  std::string subject;
  std::string level;
  bool verbose = false;
  CLI::App program("Play, solve and understand alphametics.", "alphametic-gui");
  program.set_version_flag("--version", "alphametic " + std::string(version()));
  CLI::Option* given = program.add_option(
      "puzzle", subject, "A puzzle, or the path of a puzzle or of saved work, to open in the Assistant");
  CLI::Option* play = addText(program, "--play", level, "LEVEL",
                              "Start a game: easy, medium, hard, expert, words-1 to words-5, or daily")
                          ->excludes(given);
  addNumber(program, "--seed", opening.game.seed, 0, UINT64_MAX,
            "The deal that `alphametic generate` prints first for this seed")
      ->needs(play);
  addText(program, "--code", opening.game.code, "CODE", "Play the deal that has this code")->excludes(given, play);
  addRuleOptions(program, opening.options);
  program.add_flag("--verbose", verbose, "Write each move and deduction to the log file");
  try {
    parseAsTyped(program, count, arguments);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  }
  if (!level.empty()) opening.game.level = parseLevel(level);
  if (!opening.game.code.empty()) opening.game.code = DealCode::parse(opening.game.code).text();
  if (!subject.empty() && isPath(subject)) {
    opening.file = subject;
  } else {
    opening.puzzle = subject;
  }
  const Folders folders = Folders::standard();
  log::start(folders.state, verbose);
  log::info("window opened");
  return runApplication(folders, opening);
}

}  // namespace
}  // namespace alphametic::ui

int main(int count, char** arguments) {
  alphametic::prepareProcess();
  try {
    return alphametic::ui::runWindow(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "alphametic-gui: " << error.what() << '\n';
    return 2;
  }
}
