#include "alphametic/maker/word_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <span>
#include <utility>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/maker/wrapping.hpp"
#include "alphametic/reading/shapes.hpp"

namespace alphametic {
namespace {

bool isNumber(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

/// "1.send" and "2)more" have no space after their number.
std::span<const Glyph> withoutNumbering(std::span<const Glyph> entry) {
  const auto mark = std::ranges::find_if(entry, [](const Glyph& glyph) { return glyph.kind != Glyph::Kind::digit; });
  const bool isNumbered = mark != entry.begin() && entry.end() - mark > 1 &&
                          (asciiSign(*mark) == '.' || asciiSign(*mark) == ')') && mark[1].kind == Glyph::Kind::letter;
  return isNumbered ? std::span(mark + 1, entry.end()) : entry;
}

/// The entries of a text in normal form, with single spaces inside and none around.
std::vector<std::string> entriesOf(std::string_view text, Folding folding = Folding::usual) {
  std::vector<std::string> entries;
  for (const std::string_view line : split(text, "\n")) {
    for (const std::string_view cell : split(line.substr(0, line.find('#')), ",;\t|")) {
      const std::vector<Glyph> glyphs = glyphsOf(cell);
      auto content = unwrapped(glyphs);
      const bool bulleted = content.size() > 2 && (asciiSign(content[0]) == '-' || asciiSign(content[0]) == '*') &&
                            content[1].kind == Glyph::Kind::space;
      if (bulleted) content = unwrapped(content.subspan(2));
      std::string entry;
      for (const Glyph& glyph : withoutNumbering(content)) {
        if (glyph.kind != Glyph::Kind::space || !entry.ends_with(' '))
          entry += glyph.kind == Glyph::Kind::space ? " " : folded(unfolded(glyph), folding);
      }
      if (!entry.empty()) entries.push_back(std::move(entry));
    }
  }
  return entries;
}

/// As in a puzzle, DON'T is DONT.
std::string withoutApostrophes(std::string_view word) {
  std::string bare(word);
  for (const std::string_view apostrophe : {"'", "’"}) {
    for (std::size_t at = 0; (at = bare.find(apostrophe, at)) != std::string::npos;) bare.erase(at, apostrophe.size());
  }
  return bare;
}

bool hasTurkishWord(std::string_view text) {
  return !isAscii(text) && std::ranges::any_of(split(text, "\n"), [](std::string_view line) {
    return std::ranges::any_of(glyphsOf(line.substr(0, line.find('#'))), isTurkish, unfolded);
  });
}

/// Takes off what comes before a colon in the first line, or a first line that has both words and a number.
std::string_view takeHeading(std::string_view& text) {
  const std::size_t start = std::min(text.find_first_not_of(" \n"), text.size());
  const std::string_view line = text.substr(start, text.find('\n', start) - start);
  const std::size_t end = std::min(line.find(':'), line.size());
  const std::string_view heading = line.substr(0, end);
  const std::vector<std::string> entries = entriesOf(heading);
  if (line.starts_with('#') || entries.size() != 1) return {};
  const std::vector<std::string_view> parts = split(entries.front(), " ");
  const bool isNumbered = parts.size() > 1 && std::any_of(parts.begin() + 1, parts.end(), isNumber);
  const std::string_view rest = text.substr(std::min(text.size(), start + end + 1));
  if ((end == line.size() && !isNumbered) || rest.find_first_not_of(" \n") == std::string_view::npos) return {};
  text = rest;
  return trimmed(heading);
}

}  // namespace

void WordList::noteSkipped(const WordColumn& column) {
  if (heading_.empty() && !column.titles.empty()) heading_ = printable(trimmed(column.titles.front()));
  for (const std::string& title : column.titles) unusable_.push_back({printable(title), "a heading"});
  if (!column.heading.empty()) unusable_.push_back({printable(column.heading), "a heading"});
  for (const std::string& other : column.otherColumns) unusable_.push_back({printable(other), "and its column"});
}

void WordList::add(std::string_view text) {
  std::string kept;
  const auto keepOnly = [&](std::optional<WordColumn> column) {
    if (!column) return;
    noteSkipped(*column);
    text = kept = std::move(column->words);
  };
  keepOnly(wordsBeforeMeanings(text));
  if (const std::string_view heading = takeHeading(text); !heading.empty())
    noteSkipped({.titles = {std::string(heading)}});
  keepOnly(wordColumnOf(text));
  keepOnly(numberedWordsOf(text));
  if (hasTurkishWord(text)) folding_ = Folding::turkish;
  const std::vector<std::string> entries = entriesOf(text, folding_);
  const auto spaced = std::ranges::count_if(entries, [](auto& entry) { return entry.find(' ') != std::string::npos; });
  const std::string_view separators = 2 * spaced >= std::ssize(entries) ? " " : "";
  for (const std::string& entry : entries) {
    for (const std::string_view word : split(entry, separators)) addWord(word);
  }
}

std::optional<std::size_t> WordList::addWord(std::string_view typed) {
  const std::string word = withoutApostrophes(typed);
  const Folding folding = hasTurkishWord(word) ? Folding::turkish : folding_;
  std::vector<std::string> letters = lettersOf(word, folding);
  for (std::string& letter : letters) {
    const char32_t bare =
        isAscii(letter) || folding == Folding::turkish ? U'\0' : withoutMarks(codePointsOf(letter).front());
    if (bare < U'A' || bare > U'Z') continue;
    hasAccents_ = true;
    if (accents_ == Accents::dropped) letter = std::string{static_cast<char>(bare)};
  }
  std::string reason;
  if (letters.empty() || hasShape(word))
    reason = word.find(' ') != std::string_view::npos ? "more than one word" : "not only letters";
  else if (letters.size() > limits::wordLength)
    reason = "too long";
  else if (std::set(letters.begin(), letters.end()).size() > decimalDigits)
    reason = "more than ten different letters";
  if (!reason.empty()) {
    unusable_.push_back({printable(word), reason});
    return std::nullopt;
  }
  const auto [place, isNew] = places_.try_emplace(fmt::format("{}", fmt::join(letters, "")), words_.size());
  if (isNew) {
    if (word != typed) withApostrophes_.emplace_back(typed);
    Entry& entry = words_.emplace_back(Entry{place->first, {}});
    for (const std::string& letter : letters) {
      entry.letters.push_back(
          letterNumbers_.try_emplace(letter, static_cast<int>(letterNumbers_.size())).first->second);
    }
  }
  return place->second;
}

std::size_t WordList::placeOf(std::string_view word) {
  if (const auto place = addWord(trimmed(word))) return *place;
  throw InputError(fmt::format("“{}” cannot be the result: {}", unusable_.back().text, unusable_.back().reason));
}

std::string WordList::unusableText() const {
  constexpr std::size_t mostNamed = 8;
  constexpr std::size_t longestShown = 40;
  if (unusable_.empty()) return {};
  // A spreadsheet's column of numbers must not crowd out the words that were left out.
  const auto numbers = std::ranges::count_if(unusable_, [](auto& entry) { return isNumber(entry.text); });
  std::vector<std::string> named;
  for (const auto& [text, reason] : unusable_) {
    if (numbers <= 2 || !isNumber(text)) named.push_back(fmt::format("{} ({})", shortened(text, longestShown), reason));
  }
  if (const std::size_t count = named.size(); count > mostNamed) {
    named.resize(mostNamed);
    named.push_back(fmt::format("and {} more", count - mostNamed));
  }
  if (numbers > 2) named.push_back(fmt::format("{} numbers", numbers));
  return fmt::format("Left out: {}.", fmt::join(named, ", "));
}

std::vector<Theme> loadThemes(const Folders& folders) {
  constexpr std::string_view barring = "# Not fillers: ";
  std::vector<Theme> themes;
  for (const std::filesystem::path& path : textFilesIn(folders.puzzles / "words")) {
    const std::string text = readText(LineReader::open(path), WordList::mostBytes);
    Theme& theme = themes.emplace_back(Theme{titleOf(text, path.stem().string()), {}});
    for (const std::string_view line : split(text, "\n")) {
      if (line.starts_with(barring)) theme.notFillers = line.substr(barring.size());
      if (!line.empty() && !line.starts_with('#')) theme.words += fmt::format("{}\n", line);
    }
  }
  return themes;
}

std::vector<Theme> loadFillers(const Folders& folders) {
  std::vector<Theme> fillers;
  for (const Theme& theme : loadThemes(folders)) {
    if (theme.notFillers == "all") continue;
    const std::vector<std::string_view> barred = split(theme.notFillers, ", ");
    Theme& kept = fillers.emplace_back(Theme{theme.name, {}});
    for (const std::string_view word : split(theme.words, ", \n")) {
      if (!word.empty() && std::ranges::count(barred, word) == 0) kept.words += fmt::format("{}\n", word);
    }
  }
  return fillers;
}

std::vector<std::string_view> wordsOf(std::string_view spelling) {
  std::vector<std::string_view> words = split(spelling.substr(0, spelling.find(';')), " +-*/=[],");
  std::erase(words, std::string_view{});
  return words;
}

WordList numberWords() {
  constexpr std::array<std::string_view, 20> small{
      "zero", "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
      "ten",  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
  constexpr std::array<std::string_view, 8> tens{"twenty", "thirty",  "forty",  "fifty",
                                                 "sixty",  "seventy", "eighty", "ninety"};
  WordList list;
  for (const std::string_view word : small) list.add(word);
  for (const std::string_view ten : tens) {
    for (std::size_t unit = 0; unit < 10; ++unit) list.add(fmt::format("{}{}", ten, unit == 0 ? "" : small[unit]));
  }
  list.add("hundred");
  return list;
}

bool isEnglish(const WordList& list) {
  constexpr std::size_t wordsPerUnknown =
      5;  // A French list has its CHAT and PAIN, and an English one a name or a slip.
  std::set<std::string> unknown;
  for (const WordList::Entry& word : list.words()) unknown.insert(word.text);
  for (const char* path : {"/usr/share/dict/american-english", "/usr/share/dict/british-english"}) {
    const std::string dictionary = readBytes(path).value_or("");
    for (const std::string_view line : split(dictionary, "\n")) {
      std::string word = withoutApostrophes(line);
      for (char& letter : word)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
      unknown.erase(word);
    }
  }
  return unknown.size() * wordsPerUnknown <= list.words().size();
}

}  // namespace alphametic
