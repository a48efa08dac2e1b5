#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/options.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/user_move.hpp"

namespace alphametic::cli {

enum class ExitStatus : std::uint8_t { done = 0, noSolution = 1, badInput = 2, timedOut = 3, interrupted = 130 };

struct Request;
/// A command throws InputError for bad input, and returns ExitStatus::timedOut if it was stopped for any reason.
using Command = ExitStatus(const Request& request, const std::stop_token& stop);

/// What the command line asked for. Each command reads the fields of its own options.
struct Request {
  std::function<Command> command;
  bool json = false;
  bool verbose = false;
  std::optional<double> timeout;
  std::optional<unsigned> threads;

  std::vector<std::string> puzzle;  ///< The words of a puzzle given as arguments.
  std::string file;
  std::string batch;
  std::size_t linesAtOnce = 1;  ///< How many lines of the batch a thread takes.
  Options options;
  ImposedRules imposed;

  bool countOnly = false;
  std::optional<std::uint64_t> limit;

  std::string techniques = "all";
  std::vector<std::pair<UserMove::Kind, std::string>> moves;
  std::string why;
  bool markdown = false;
  bool trace = false;
  bool worked = false;
  bool whole = false;

  std::string level;
  std::string grade;
  std::string code;
  std::string date;
  std::string missing;
  std::optional<int> width;
  std::optional<bool> carries;
  std::optional<std::uint64_t> seed;
  std::uint64_t dealCount = 1;

  std::string words;
  std::string theme;
  std::string addends;
  std::string shard = "1/1";
  std::string result;
  bool repeats = false;
  bool keepAccents = false;
  bool givens = false;
  int borrowed = 0;
  bool numberWords = false;
  bool rated = false;

  std::string collection;
  std::string technique;
  std::vector<std::string> files;

  std::string output;
  std::string title;
  std::string paper;  ///< Empty for the locale's.
  bool grid = false;
  int difficulty = 0;  ///< 0 leaves the puzzles as they are.
  bool example = false;
  std::string secret;
  std::string instructions;
  bool noAnswers = false;
  bool noSolutions = false;
  bool noHints = false;
  bool isWebPage = false;
};

Command runSolve, runExplain, runRate, runGenerate, runFind, runLibrary, runRegrade, runStats, runTechniques;

/// Reads "3" or "2-4" for an option. Throws InputError.
std::pair<int, int> parseRange(std::string_view option, std::string_view text, int lowest, int highest);

/// The whole program. Worksheets and pages need Cairo, so how they are made is the caller's choice.
int runProgram(int count, const char* const* arguments, const std::function<Command>& runWorksheet);

}  // namespace alphametic::cli
