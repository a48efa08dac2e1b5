#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alphametic {

/// The words of a list that was kept as a table.
struct WordColumn {
  std::string words;                        ///< One to a line.
  std::string heading{};                    ///< Its own, such as "Word", if it has one.
  std::vector<std::string> titles{};        ///< What stands above the row of headings.
  std::vector<std::string> otherColumns{};  ///< Their headings, or else their first cells.
};

/// Nothing unless the text is a table: one of its first rows has a heading such as "Word", or each of its rows is a
/// word and then a phrase.
std::optional<WordColumn> wordColumnOf(std::string_view text);

/// Nothing unless most lines are a word and its meaning, as in "send: to post" or "send - to post". Other lines stay.
std::optional<WordColumn> wordsBeforeMeanings(std::string_view text);

/// Nothing unless a numbered list has a few lines without a number above it, which are its titles.
std::optional<WordColumn> numberedWordsOf(std::string_view text);

}  // namespace alphametic
