#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/reading/reader.hpp"

namespace alphametic {

/// The text that a problem was read from, what became of each passage, and what the user has changed since.
struct Account {
  struct Entry {
    std::string text;
    Passage::Verdict verdict = Passage::Verdict::understood;
    std::vector<std::string> meanings{};
    bool isByUser = false;  ///< It was not understood, and the user restated it or set it aside.

    bool operator==(const Entry&) const = default;
  };

  std::string text{};  ///< Empty if the problem came from no text.
  std::vector<Entry> entries{};
  std::vector<std::string> notes{};
  // Clauses, as in the one-line spelling.
  std::vector<std::string> added{};
  std::vector<std::string> removed{};

  bool empty() const { return *this == Account{}; }
  /// The passages that are not understood.
  std::size_t gapCount() const {
    return static_cast<std::size_t>(std::ranges::count(entries, Passage::Verdict::notUnderstood, &Entry::verdict));
  }
  std::optional<std::size_t> firstGap() const {
    const auto gap = std::ranges::find(entries, Passage::Verdict::notUnderstood, &Entry::verdict);
    return gap == entries.end() ? std::nullopt : std::optional<std::size_t>(gap - entries.begin());
  }

  bool operator==(const Account&) const = default;
};

}  // namespace alphametic
