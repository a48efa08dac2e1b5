#include "alphametic/reading/completion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"

namespace alphametic {
namespace {

/// {0} is a letter or a word, and {1} another letter. The commonest come first.
constexpr std::array usualPhrases{"{0} is even",
                                  "find {0}",
                                  "{0} < {1}",
                                  "only digits 1 to 9",
                                  "{0} is odd",
                                  "{0} is prime",
                                  "{0} is a square",
                                  "{0} is a multiple of 3",
                                  "{0} is a cube",
                                  "{0} is not 0",
                                  "{0} > {1}",
                                  "{0} is twice {1}",
                                  "{0} is 1 more than {1}",
                                  "find {0} + {1}",
                                  "find the largest {0}",
                                  "find the smallest {0}",
                                  "find the sum of the blanks",
                                  "find the unused digit",
                                  "count the solutions",
                                  "count the values of {0}",
                                  "letters may repeat",
                                  "all unknowns differ",
                                  "words may start with 0",
                                  "find the keyword 0123456789"};

std::string inLowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return lower;
}

std::vector<std::string> subjectsIn(const Puzzle& puzzle) {
  constexpr std::size_t mostWords = 30;
  std::vector<std::string> subjects = puzzle.letters;
  for (const Word& word : wordsOf(puzzle)) {
    const std::string text = spell(word, asWritten(puzzle));
    const bool isNew = text.find('?') == std::string::npos && std::ranges::count(subjects, text) == 0;
    if (isNew && !std::ranges::all_of(word, &Cell::isDigit) && subjects.size() < puzzle.letters.size() + mostWords)
      subjects.push_back(text);
  }
  for (const auto& named : namedWordsOf(puzzle)) subjects.push_back("the " + named.first);
  return subjects;
}

bool isUnderstoodIn(const Puzzle& puzzle, const std::string& phrase) try {
  return withSentence(puzzle, phrase) != puzzle;
} catch (const InputError&) {
  return false;
}

}  // namespace

std::vector<std::string> completionsOf(const Puzzle& puzzle, std::string_view typed, std::size_t most) {
  const std::string wanted = inLowerCase(trimmed(typed));
  const std::vector<std::string> subjects = subjectsIn(puzzle);
  std::vector<std::string> found;
  for (const bool mustStart : {true, false}) {
    // Each phrase comes once, with the first subject that fits.
    for (const char* pattern : usualPhrases) {
      for (const std::string& subject : subjects) {
        const auto other =
            std::ranges::find_if(puzzle.letters, [&](const std::string& letter) { return letter != subject; });
        const std::string phrase =
            fmt::format(fmt::runtime(pattern), subject, other == puzzle.letters.end() ? "2" : *other);
        const std::string lower = inLowerCase(phrase);
        if (found.size() == most || (mustStart ? !lower.starts_with(wanted) : lower.find(wanted) == std::string::npos))
          continue;
        if (lower != wanted && isUnderstoodIn(puzzle, phrase)) found.push_back(phrase);
        break;
      }
    }
    if (!found.empty()) break;
  }
  return found;
}

}  // namespace alphametic
