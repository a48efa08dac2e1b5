#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "alphametic/options.hpp"

namespace alphametic::cli {

enum class ExitStatus : std::uint8_t { done = 0, noSolution = 1, badInput = 2, timedOut = 3, interrupted = 130 };

enum class Command : std::uint8_t { solve, explain, rate, generate, find, library, worksheet, stats, techniques };

/// What the command line asked for. Each command reads the fields of its own options.
struct Request {
  Command command = Command::solve;
  bool json = false;
  bool verbose = false;
  std::optional<double> timeout;
  std::optional<unsigned> threads;

  std::vector<std::string> puzzle;  ///< The words of a puzzle given as arguments.
  std::string file;
  std::string batch;
  Options options;

  bool countOnly = false;
  std::optional<std::uint64_t> limit;

  std::string techniques = "all";
  struct Prod {
    bool selects = true;
    std::string text;
  };
  std::vector<Prod> prods;
  std::string why;
  bool markdown = false;

  std::string level;
  std::string grade;
  std::string code;
  std::string date;
  std::optional<std::uint64_t> seed;
  std::uint64_t dealCount = 1;

  std::string words;
  std::string theme;
  std::string addends;
  std::string shard = "1/1";
  std::string result;
  bool repeats = false;
  bool givens = false;
  int borrowed = 0;
  bool numberWords = false;
  bool rated = false;

  std::string collection;
  std::string technique;

  std::string output;
  std::string title;
  std::string paper = "a4";
  bool grid = false;
  bool beginners = false;
  bool noAnswers = false;
  bool noSolutions = false;
};

/// The request, or the status to exit with after help, the version or a usage error has been printed.
std::variant<Request, ExitStatus> parseArguments(int count, const char* const* arguments);

}  // namespace alphametic::cli
