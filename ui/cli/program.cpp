#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <functional>
#include <iostream>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/alphametic.hpp"
#include "alphametic/base/folders.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/study/rating.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/watchdog.hpp"
#include "ui/common/arguments.hpp"
#include "ui/common/log.hpp"

namespace alphametic::cli {
namespace {

CLI::App& addCommand(CLI::App& program, Request& request, const std::function<Command>& command,
                     const std::string& name, const std::string& help) {
  CLI::App& app = *program.add_subcommand(name, help);
  app.parse_complete_callback([&request, command] { request.command = command; });
  app.add_flag("--json", request.json, "Print each result as one JSON object on one line");
  app.add_flag("--verbose", request.verbose, "Write each move and deduction to the log file");
  app.add_option("--timeout", request.timeout, "Stop after this long, with exit status 3")->type_name("SECONDS");
  return app;
}

DigitMask parseDigits(std::string_view list) {
  DigitMask digits = 0;
  for (const std::string_view range : split(list.empty() ? "," : list, ",")) {
    const auto [low, high] = parseRange("--digits", trimmed(range), 0, 35);
    digits |= digitBit(high + 1) - digitBit(low);
  }
  return digits;
}

void addPuzzleOptions(CLI::App& app, Request& request) {
  CLI::Option* puzzle = app.add_option("puzzle", request.puzzle,
                                       "A puzzle, such as \"SEND + MORE = MONEY\"; - reads it from standard input")
                            ->type_name("");
  CLI::Option* file =
      addText(app, "--file", request.file, "PATH", "Read one puzzle, in any layout; - is standard input")
          ->excludes(puzzle);
  addText(app, "--batch", request.batch, "PATH", "Read one puzzle per line; - is standard input")
      ->excludes(puzzle, file);
  addRuleOptions(app, request.options);
  app.get_option("--base")->each([&request](const std::string& base) { request.imposed.base = std::stoi(base); });
  app.get_option("--leading-zeros")->each([&request](const std::string&) { request.imposed.leadingZeros = true; });
  app.add_flag("--repeat-digits", request.imposed.repeatDigits, "Different letters may be the same digit");
  app.add_option_function<std::string>(
         "--digits", [&request](const std::string& list) { request.imposed.digits = parseDigits(list); },
         "The digits that letters and blanks may be, such as 1-9 or 0-4,6-8")
      ->type_name("LIST");
  addNumber(app, "--threads", request.threads, 1, 1024, "Threads to use (default 1)");
}

void addSolve(CLI::App& app, Request& request) {
  addPuzzleOptions(app, request);
  addNumber(app, "--limit", request.limit, 0, UINT64_MAX, "Solutions to list (default 10); all are counted");
  app.add_flag("--count", request.countOnly, "Print only the number of solutions");
  // Counting takes microseconds, so threads need many lines at a time; explaining takes milliseconds.
  app.final_callback([&request] { request.linesAtOnce = 64; });
}

void addExplain(CLI::App& app, Request& request) {
  addPuzzleOptions(app, request);
  addText(app, "--techniques", request.techniques, "LIST", "classic, all (the default), or ids separated by commas");
  const auto addMoveOption = [&](const std::string& name, UserMove::Kind kind, const std::string& help) {
    const auto add = [&request, kind](const std::string& text) { request.moves.emplace_back(kind, text); };
    app.add_option_function<std::string>(name, add, help)->type_name("X=N")->trigger_on_parse();
  };
  addMoveOption("--set", UserMove::Kind::select, "Choose a value for a letter or carry first; may be repeated");
  addMoveOption("--discard", UserMove::Kind::discard, "Discard a value first; may be repeated");
  addText(app, "--why", request.why, "X=N", "Show only the steps that rule out this value");
  app.add_flag("--markdown", request.markdown, "Print Markdown")->excludes("--json");
  CLI::Option* trace =
      app.add_flag("--trace", request.trace, "Every elimination, in the solver's order (the default with --json)");
  app.add_flag("--worked", request.worked, "The worked solution (the default without --json)")->excludes(trace);
  app.add_flag("--whole", request.whole, "All of the worked solution, however long it is")->excludes(trace);
}

void addGenerate(CLI::App& app, Request& request) {
  CLI::Option* level = addText(app, "--level", request.level, "LEVEL",
                               "starter, words-1 to words-5, easy (the default), medium, hard, expert or daily");
  CLI::Option* grade = addText(app, "--grade", request.grade, "1-5", "A word puzzle of this grade")->excludes(level);
  CLI::Option* code =
      addText(app, "--code", request.code, "CODE", "The puzzle that has this code")->excludes(level, grade);
  CLI::Option* date =
      addText(app, "--date", request.date, "YYYY-MM-DD", "The daily puzzle of this date")->excludes(grade, code);
  CLI::Option* missing =
      addText(app, "--missing", request.missing, "KIND", "Missing digits: add, subtract or multiply")
          ->transform(CLI::IsMember({"add", "subtract", "multiply"}, CLI::ignore_case).description(""))
          ->excludes(level, grade, code, date);
  addNumber(app, "--width", request.width, 2, 4, "Digits in the longest number above the rule (default 2)")
      ->needs(missing);
  CLI::Option* carry = app.add_flag_callback(
                              "--carry", [&request] { request.carries = true; }, "Each one carries or borrows")
                           ->needs(missing);
  app.add_flag_callback(
         "--no-carry", [&request] { request.carries = false; }, "None carries or borrows")
      ->needs(missing)
      ->excludes(carry);
  addNumber(app, "--seed", request.seed, 0, UINT64_MAX, "The same seed gives the same deals on any machine");
  addNumber(app, "--count", request.dealCount, 0, UINT64_MAX, "How many to deal (default 1)");
}

void addFind(CLI::App& app, Request& request) {
  CLI::Option* words = addText(app, "--words", request.words, "PATH",
                               "A list of words, or a spreadsheet with a column of them; - is standard input");
  CLI::Option* theme = addText(app, "--theme", request.theme, "NAME", "Use a bundled word list, such as animals");
  CLI::Option* numbers =
      app.add_flag("--number-words", request.numberWords, "Find doubly true sums, such as FORTY + TEN + TEN = SIXTY")
          ->excludes(words, theme);
  addText(app, "--addends", request.addends, "N[-M]", "From 2 to 6 (default 2; for number words, 2-6)");
  app.add_flag("--repeats", request.repeats, "A word may be used more than once");
  app.add_flag("--keep-accents", request.keepAccents, "É is another letter than E");
  addText(app, "--result", request.result, "WORD", "Only sums with this result");
  addText(app, "--grade", request.grade, "N[-M]", "Only puzzles of these grades");
  app.add_flag("--rate", request.rated, "Give each puzzle's grade, in the form of a collection file");
  app.add_flag("--givens", request.givens, "Add the fewest given digits that make a sum unique, and easy enough");
  addNumber(app, "--borrow", request.borrowed, 1, 6, "Complete each sum with this many bundled words")
      ->excludes(numbers);
  addNumber(app, "--limit", request.limit, 1, UINT64_MAX, "Stop after this many puzzles");
  app.add_flag("--count", request.countOnly, "Print only the number of puzzles");
  addNumber(app, "--threads", request.threads, 1, 1024, "Threads to use (default: all); the output is the same");
  addText(app, "--shard", request.shard, "I/N", "Do only the I-th of N shares of the search");
}

void addLibrary(CLI::App& app, Request& request) {
  addText(app, "--grade", request.grade, "N[-M]", "Only puzzles of these grades");
  addText(app, "--collection,--theme", request.collection, "NAME", "Only this collection");
  addText(app, "--technique", request.technique, "ID", "Only puzzles that use this technique");
}

/// What a worksheet and a page have in common.
void addHandout(CLI::App& app, Request& request, const char* file) {
  addPuzzleOptions(app, request);
  addText(app, "--output", request.output, file, "Where to write it")->required();
  addText(app, "--title", request.title, "TEXT", "The heading");
  addText(app, "--instructions", request.instructions, "TEXT", "Your own, in place of those that fit the puzzles");
  addNumber(app, "--difficulty", request.difficulty, easiestGrade, hardestGrade,
            "From 1 to 5. Give digits until no puzzle is harder, and go from easy to hard");
  addText(app, "--secret", request.secret, "TEXT", "A word or message that solving the puzzles brings out");
  app.add_flag("--no-solutions", request.noSolutions, "Leave out the worked solutions");
  app.final_callback([&request, &app] {
    request.threads = 1;  // It collects its puzzles, which must come in order.
    request.isWebPage = app.get_name() == "page";
  });
}

void addWorksheet(CLI::App& app, Request& request) {
  addHandout(app, request, "FILE.pdf");
  addText(app, "--paper", request.paper, "SIZE", "a4 or letter (default: that of your locale)")
      ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case).description(""));
  app.add_flag("--grid", request.grid, "Print a candidate grid beside each puzzle");
  app.add_flag("--example", request.example, "Solve a small puzzle at the top");
  app.add_flag("--no-answers", request.noAnswers, "Leave out the answers");
}

void addPage(CLI::App& app, Request& request) {
  addHandout(app, request, "FILE.html");
  app.add_flag("--no-hints", request.noHints, "Leave out the hints and nudges");
}

void addCommands(CLI::App& program, Request& request, const std::function<Command>& runWorksheet) {
  const auto command = std::bind_front(addCommand, std::ref(program), std::ref(request));
  addSolve(command(runSolve, "solve", "Count and list a puzzle's solutions"), request);
  addExplain(command(runExplain, "explain", "Print a worked solution, step by step"), request);
  addPuzzleOptions(command(runRate, "rate", "Grade a puzzle from 1 to 5"), request);
  addGenerate(command(runGenerate, "generate", "Deal puzzles to play"), request);
  addFind(command(runFind, "find", "Make puzzles with one solution from a list of words"), request);
  addLibrary(command(runLibrary, "library", "List the library's puzzles"), request);
  command(runRegrade, "regrade", "Write today's grades into collection files")
      .add_option("files", request.files, "The files")
      ->type_name("FILE")
      ->required();
  addWorksheet(command(runWorksheet, "worksheet", "Write puzzles, answers and worked solutions as a PDF"), request);
  addPage(command(runWorksheet, "page", "Write puzzles as one web page that plays in any browser"), request);
  command(runStats, "stats", "Show your statistics in Play");
  command(runTechniques, "techniques", "List the techniques and their ids");
}

ExitStatus runRequest(const Request& request, const std::stop_token& stop) {
  try {
    return request.command(request, stop);
  } catch (const std::runtime_error& error) {
    complain(error.what());
    const auto* input = dynamic_cast<const InputError*>(&error);
    if (input != nullptr && request.json && input->place().line > 0)
      print(jsonLine({{"line", input->place().line}, {"column", input->place().column}, {"error", error.what()}}));
    return ExitStatus::badInput;
  }
}

ExitStatus parseAndRun(int count, const char* const* arguments, const std::function<Command>& runWorksheet) {
  Request request;
  CLI::App program("Solve, explain and make alphametics such as SEND + MORE = MONEY.", "alphametic");
  program.set_version_flag("--version", "alphametic " + std::string(version()));
  program.add_flag("--verbose", request.verbose, "Write each move and deduction to the log file");
  program.add_flag("--json", request.json, "Print each result as one JSON object on one line");
  program.footer(
      "Exit status: 0 done; 1 no solution, or a contradiction; 2 bad input or usage; 3 stopped at --timeout; "
      "130 stopped by Ctrl+C.");
  program.require_subcommand(0, 1);
  addCommands(program, request, runWorksheet);
  try {
    parseAsTyped(program, count, arguments);
    if (request.timeout && !(*request.timeout > 0))
      throw CLI::ValidationError("--timeout", "give a number of seconds above 0");
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) {
      program.exit(error);
      return std::cout.flush() ? ExitStatus::done : ExitStatus::badInput;
    }
    std::cerr << "alphametic: " << error.what()
              << "\nSee --help. Put -- before a puzzle that starts with a minus sign.\n";
    return ExitStatus::badInput;
  }
  if (!request.command) {
    std::cerr << program.help();
    return ExitStatus::badInput;
  }
  log::start(Folders::standard().state, request.verbose);
  log::info(fmt::format("{}", fmt::join(arguments, arguments + count, " ")));
  return runWatched(request.timeout, [&](const std::stop_token& stop) { return runRequest(request, stop); });
}

}  // namespace

std::pair<int, int> parseRange(std::string_view option, std::string_view text, int lowest, int highest) {
  std::vector<int> ends;
  for (const std::string_view part : split(text, "-")) {
    int& value = ends.emplace_back(lowest - 1);
    if (std::from_chars(part.data(), part.data() + part.size(), value).ptr != part.data() + part.size())
      value = lowest - 1;
  }
  if (ends.empty() || ends.size() > 2 || text.ends_with('-') || ends.front() < lowest || ends.back() > highest ||
      ends.front() > ends.back()) {
    throw InputError(fmt::format("{0} takes a number from {1} to {2}, or a range such as {1}-{2}, not “{3}”", option,
                                 lowest, highest, text));
  }
  return {ends.front(), ends.back()};
}

int runProgram(int count, const char* const* arguments, const std::function<Command>& runWorksheet) {
  try {
    return static_cast<int>(parseAndRun(count, arguments, runWorksheet));
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(ExitStatus::badInput);
  }
}

}  // namespace alphametic::cli
