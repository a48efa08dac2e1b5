#include "alphametic/library/library_search.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {
namespace {

constexpr std::string_view betweenWords = " ,-+=*/";

bool hasWordStarting(std::string_view text, const std::string& start) {
  return std::ranges::any_of(split(text, betweenWords),
                             [&](std::string_view word) { return lettersAndDigitsOf(word).starts_with(start); });
}

/// What people call such a puzzle, in capitals and each word after a space.
std::string kindWordsOf(std::string_view spelling) {
  const std::string_view figure = spelling.substr(0, spelling.find(';'));
  const auto has = [&](char sign) { return figure.find(sign) != std::string_view::npos; };
  std::string words;
  if (has('/')) words += " DIVISIONS DIVIDE DIVIDING QUOTIENT";
  if (has('*')) words += " MULTIPLICATIONS MULTIPLYING TIMES PRODUCTS";
  if (has('-') && !has('/')) words += " SUBTRACTIONS SUBTRACTING DIFFERENCES MINUS";
  if (words.empty() && has('+')) words += " ADDITIONS ADDING SUMS PLUS";
  if (has('[')) words += " LONG";
  if (has('?')) words += has('[') ? " SKELETONS BLANKS MISSING DIGITS" : " BLANKS MISSING DIGITS";
  if (spelling.find("; find") != std::string_view::npos || spelling.find("; count") != std::string_view::npos)
    words += " QUESTIONS";
  return words;
}

}  // namespace

LibrarySearch::LibrarySearch(std::string_view typed) {
  for (const std::string_view part : split(typed, betweenWords)) {
    Wanted wanted{lettersAndDigitsOf(part), {}};
    for (const TechniqueInfo& info : techniqueCatalogue())
      wanted.ideas.set(info.technique,
                       hasWordStarting(info.name, wanted.word) || hasWordStarting(info.id, wanted.word));
    if (!wanted.word.empty()) wanted_.push_back(std::move(wanted));
  }
}

bool LibrarySearch::fits(const LibraryEntry& entry, bool isSolved) const {
  return std::ranges::all_of(wanted_, [&](const Wanted& wanted) {
    const auto& [word, ideas] = wanted;
    if (entry.spelling.find(word) != std::string::npos || (entry.techniques & ideas) != TechniqueSet{}) return true;
    return (kindWordsOf(entry.spelling) + (isSolved ? " SOLVED" : " UNSOLVED")).find(" " + word) != std::string::npos ||
           hasWordStarting(entry.collection, word) || hasWordStarting(entry.author, word) ||
           (entry.grade > 0 && hasWordStarting(gradeName(entry.grade), word));
  });
}

}  // namespace alphametic
