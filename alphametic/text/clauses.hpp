#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/search/answer.hpp"
#include "alphametic/text/sentence.hpp"

// What a problem says beside its figures, piece by piece, as the window and a worksheet show it.
namespace alphametic {

struct Clause {
  enum class Kind : std::uint8_t { condition, given, digits, sharing, zeroMayLead, question };

  Kind kind = Kind::condition;
  std::size_t index = 0;  ///< Among the conditions, or among the givens.
  std::string spelling;
  std::string words;  ///< As a line by itself: "A ≤ B", "What is A + B?".

  bool operator==(const Clause&) const = default;
};

/// In the order of the one-line spelling, so that the question is last.
std::vector<Clause> clausesOf(const Puzzle& puzzle);
/// Its letters stay, even one that is now used nowhere.
Puzzle withoutClause(Puzzle puzzle, const Clause& clause);
/// The base and the zero rule, where they are not the usual ones.
std::vector<std::string> optionClauses(const Options& options);
/// The one-line spelling with those, as far as a text can state them.
std::string spellWithOptions(const Puzzle& puzzle);

/// "18" or "3, 5 or 7". Empty if there is no value.
std::string valuesOf(const Answers& answers);
/// Why there is not exactly one value, as a clause. Empty if there is.
std::string doubtAbout(const Answers& answers);

/// Each character of a question's code, spaces included.
std::vector<std::string> charactersOf(const Question& question);
/// Whether no single solution can give the answer.
bool isAboutAllSolutions(const Question& question);

}  // namespace alphametic
