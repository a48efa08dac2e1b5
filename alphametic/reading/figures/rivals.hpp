#pragma once

// The ways in which a written figure can be meant.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/reading/figures/written.hpp"
#include "alphametic/reading/glyph.hpp"

namespace alphametic::reading {

/// Turns written words into words of one puzzle. All its blanks are blank 0, until the puzzle is numbered.
struct Alphabet {
  Puzzle puzzle;  ///< Its options, and the letters that have been met.
  Folding folding = Folding::usual;
  bool boxesAreShapes = false;

  std::string letterOf(const Symbol& cell) const;
  /// Each of these throws InputError.
  Word wordOf(const Token& word);
  Equation equationOf(Run tokens);
};

/// How a reading stands among the others of its figure.
struct Standing {
  enum class Use : std::uint8_t {
    always,  ///< It may be taken even if it has no solution.
    ifSolvable,
    suggested,  ///< It is never taken, only pointed out.
  };

  int rank = 0;  ///< A reading is taken only if none of a lower rank has a solution.
  Use use = Use::always;
  std::vector<std::string> notes{};  ///< What is not taken literally, or what a suggestion supposes.

  /// This with a further departure from the literal reading.
  Standing beyond(int steps, Use limit, const std::string& note = {}) const;
};

struct Rival {
  std::vector<Figure> figures;
  std::vector<Given> givens{};
  Standing standing{};
};

struct Rivals {
  std::vector<Rival> all;
  std::optional<InputError> fault{};  ///< Of the first reading that failed.

  /// Runs `read`, which adds readings or throws InputError.
  void attempt(const std::function<void()>& read);
};

/// `unsignedOperation` is the sign that the prose gives to a stack which has none.
Rivals rivalsOf(const Layout& layout, Alphabet& alphabet, const std::string& unsignedOperation);
/// Whether its operation can only come from the prose.
bool isUnsigned(const Layout& layout);

// The parts of rivalsOf().

using Rows = std::vector<Tokens>;

void addStack(const Rows& rows, const Standing& standing, Alphabet& alphabet, const std::string& unsignedOperation,
              Rivals& rivals);
/// Two factors, the rows of their partial products from the top, and the product.
void addMultiplication(Tokens words, const Standing& standing, Alphabet& alphabet, Rivals& rivals);
void addDivision(const WrittenDivision& written, const Standing& standing, Alphabet& alphabet, Rivals& rivals);
/// `DIVIDEND / DIVISOR = QUOTIENT [ROW, …]`.
LongDivision listedDivision(Run tokens, Alphabet& alphabet);

}  // namespace alphametic::reading
