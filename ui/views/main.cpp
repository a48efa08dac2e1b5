#include <wx/app.h>
#include <wx/log.h>
#include <wx/weakref.h>

#include <CLI/CLI.hpp>
#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <string>
#include <system_error>
#include <utility>

#include "alphametic/alphametic.hpp"
#include "alphametic/game/deal.hpp"
#include "alphametic/game/puzzle_code.hpp"
#include "ui/common/arguments.hpp"
#include "ui/common/log.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/main_window.hpp"

namespace alphametic::ui {
namespace {

constexpr const char* desktopName = "alphametic";

class Application final : public wxApp {
 public:
  Application(Folders folders, Opening opening) : folders_(std::move(folders)), opening_(std::move(opening)) {}

  bool OnInit() override {
    SetAppName(desktopName);
    delete wxLog::SetActiveTarget(new wxLogStderr);  // The toolkit's own complaints are not for message boxes.
    useIcon((folders_.puzzles / "../../icons").lexically_normal(), desktopName);
    onSignalToEnd([this] { saveAndExit(); });
    window_ = new MainWindow(folders_, opening_);
    showAtItsSize(window_);
    return true;
  }

 private:
  /// For logging out and Ctrl+C. A dialog or a menu may be running a loop of its own further up the stack, and
  /// wxWidgets cannot take the window down under it, so the process simply ends.
  [[noreturn]] void saveAndExit() {
    constexpr std::chrono::milliseconds patience(800);
    if (MainWindow* window = window_) window->saveWithin(patience);
    std::_Exit(0);
  }

  wxWeakRef<MainWindow> window_;
  Folders folders_;
  Opening opening_;
};

int runApplication(const Folders& folders, const Opening& opening) {
  wxDisableAsserts();
  wxApp::SetInstance(new Application(folders, opening));
  std::string name = desktopName;
  std::array<char*, 2> arguments{name.data(), nullptr};
  int count = 1;
  return wxEntry(count, arguments.data()) == 0 ? 0 : 2;
}

/// A puzzle may hold a slash or a full stop, so an argument is a path if the file exists or if it could be nothing
/// else.
bool isPath(const std::string& argument) {
  std::error_code ignored;
  const std::string extension = std::filesystem::path(argument).extension().string();
  const bool isProse =
      argument.find(' ') != std::string::npos && (extension.size() < 2 || extension.find(' ') != std::string::npos);
  return std::filesystem::exists(argument, ignored) ||
         (!isProse && argument.find_first_of("=+\n") == std::string::npos &&
          argument.find_first_of("/.") < argument.size() - 1);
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
                              "Start a game: starter, words-1 to words-5, easy, medium, hard, expert, daily, "
                              "missing-add, missing-subtract or missing-multiply")
                          ->excludes(given);
  addNumber(program, "--seed", opening.game.seed, 0, UINT64_MAX,
            "The deal that `alphametic generate` prints first for this seed")
      ->needs(play);
  addText(program, "--code", opening.game.code, "CODE", "Play the deal that has this code")->excludes(given, play);
  addRuleOptions(program, opening.rules.options);
  program.add_flag("--verbose", verbose, "Write each move and deduction to the log file");
  try {
    parseAsTyped(program, count, arguments);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  }
  if (program.count("--base") > 0) opening.rules.imposed.base = opening.rules.options.base;
  opening.rules.imposed.leadingZeros = opening.rules.options.zeros == ZeroRule::leading;
  if (!level.empty()) opening.game.level = parseLevel(level);
  if (!opening.game.code.empty() && !puzzleOfCode(opening.game.code))
    opening.game.code = DealCode::parse(opening.game.code).text();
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
  try {
    return alphametic::ui::runWindow(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "alphametic-gui: " << error.what() << '\n';
    return 2;
  }
}
