#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/folders.hpp"
#include "alphametic/maker/word_table.hpp"
#include "alphametic/reading/glyph.hpp"

namespace alphametic {

/// Puzzles made from words are in base ten.
inline constexpr int decimalDigits = 10;

/// Words to make puzzles from, in upper case, each once, in the order given.
class WordList {
 public:
  struct Entry {
    std::string text;
    std::vector<int> letters;  ///< Numbers that are the same for the same letter throughout the list.
  };
  static constexpr std::size_t mostBytes = std::size_t{16} << 20U;

  /// Whether É is another letter than E. This is about Latin letters, and a Turkish list always keeps its own.
  enum class Accents : std::uint8_t { dropped, kept };

  /// Its words stay as they are given.
  WordList() = default;
  explicit WordList(Accents accents) : accents_(accents) {}
  explicit WordList(std::string_view text, Accents accents = Accents::dropped) : accents_(accents) { add(text); }

  /// Takes UTF-8 with words separated by lines, commas, semicolons or tabs, or by spaces if most entries have them.
  /// Of a table, it takes the column of words.
  void add(std::string_view text);

  const std::vector<Entry>& words() const { return words_; }
  /// What stood above the words or before a colon, such as "Week 12 spellings"; or nothing.
  const std::string& heading() const { return heading_; }
  /// The words that have lost an apostrophe, as they were typed.
  const std::vector<std::string>& withApostrophes() const { return withApostrophes_; }
  /// Whether any word was typed with an accent that can be dropped.
  bool hasAccents() const { return hasAccents_; }
  std::size_t letterCount() const { return letterNumbers_.size(); }
  /// The place of a word, adding it if need be. Throws InputError if it is unusable.
  std::size_t placeOf(std::string_view word);
  /// "Left out: …", or nothing.
  std::string unusableText() const;

 private:
  struct Unusable {
    std::string text;
    std::string reason;
  };
  void noteSkipped(const WordColumn& column);
  std::optional<std::size_t> addWord(std::string_view word);

  std::vector<Entry> words_;
  std::vector<Unusable> unusable_;
  std::vector<std::string> withApostrophes_;
  std::string heading_;
  Accents accents_ = Accents::kept;
  bool hasAccents_ = false;
  Folding folding_ = Folding::usual;
  std::map<std::string, std::size_t> places_;
  std::map<std::string, int> letterNumbers_;
};

/// A bundled word list.
struct Theme {
  std::string name;
  std::string words;
  std::string notFillers{};  ///< Some of the words, or "all".
};

std::vector<Theme> loadThemes(const Folders& folders);

/// The themes with only those words that may stand beside anyone's own: no countries, peoples, names or insults.
std::vector<Theme> loadFillers(const Folders& folders);

/// The words of a one-line spelling, without its givens.
std::vector<std::string_view> wordsOf(std::string_view spelling);

/// ZERO to NINETYNINE and HUNDRED: each word's place in the list is its value.
WordList numberWords();

/// Whether nearly all of a list's words are in the system's English dictionaries. False if there is none.
bool isEnglish(const WordList& list);

}  // namespace alphametic
