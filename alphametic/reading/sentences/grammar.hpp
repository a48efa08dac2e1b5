#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/reading/scan/token.hpp"

namespace alphametic::reading {

/// Named patterns of words. In a pattern,
///
///     a | b      is either      ( a )    groups      [ a ]    may be left out      { a }    comes any number of times
///     <name>     is another pattern, which must not lead back here before a word has been taken
///     $name      is something that the caller recognises, such as a number
///     @name      takes no word, and leaves a mark in the match
///     '(         is that sign itself; every other word stands for itself.
///
/// Articles and hyphens in a sentence are passed over.
class Grammar {
 public:
  struct Rule {
    std::string_view name;
    std::string_view pattern;
  };
  /// An @name, or a $name with the tokens that it took.
  struct Mark {
    std::string_view name;
    std::size_t first = 0;
    std::size_t end = 0;
  };
  struct Match {
    std::size_t end = 0;
    std::vector<Mark> marks;
  };
  /// Where a $name that starts at a token can end.
  using Recogniser = std::function<std::vector<std::size_t>(std::string_view name, std::size_t first)>;

  /// Keeps views of the rules' text.
  explicit Grammar(std::span<const Rule> rules);

  /// Whether any pattern has the word, or passes over it.
  bool knows(std::string_view word) const { return words_.contains(word); }

  /// Matches patterns against one sentence.
  class Matcher {
   public:
    Matcher(const Grammar& grammar, Run sentence, Recogniser recogniser)
        : grammar_(grammar), sentence_(sentence), recogniser_(std::move(recogniser)) {}

    /// For each place where the pattern can end, the first way to get there.
    const std::vector<Match>& matches(std::string_view rule, std::size_t first);

   private:
    std::vector<Match> matchesOf(std::size_t node, std::size_t first);
    std::vector<Match> extended(const std::vector<Match>& starts, std::size_t node);
    std::vector<Match> takeOne(std::size_t node, std::size_t first);

    const Grammar& grammar_;
    Run sentence_;
    Recogniser recogniser_;
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Match>> known_;
  };

 private:
  struct Part {
    enum class Kind : std::uint8_t { word, rule, recognised, mark, sequence, choice, optional, repeated };

    Kind kind = Kind::word;
    std::string_view text{};
    std::vector<std::size_t> parts{};
  };

  std::size_t add(Part part);
  std::size_t readChoice(std::string_view& pattern);
  std::size_t readPart(std::string_view token, std::string_view& pattern);

  std::set<std::string_view> words_{"an", "the", "also", "both", "itself", "just"};
  std::vector<Part> parts_;
  std::map<std::string_view, std::size_t> rules_;
};

}  // namespace alphametic::reading
