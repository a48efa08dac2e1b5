#include "alphametic/text/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "alphametic/base/text.hpp"

namespace alphametic {
namespace {

constexpr std::array<std::string_view, 7> placeNames{
    "units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"};

bool hasPlaceName(const Structure& structure, std::size_t column) {
  const int number = structure.columns[column].number;
  return number == 1 || (structure.base() == 10 && number <= std::ssize(placeNames));
}

/// What follows "is" or "are".
std::string predicateText(const Candidates& before, const Candidates& kept) {
  const Candidates gone = before - kept;
  if (kept.size() <= 2 || gone.empty()) return valuesText(kept);
  if (gone.size() > 1 && gone.max() < kept.min()) return "at least " + numberText(kept.min());
  if (gone.size() > 1 && gone.min() > kept.max()) return "at most " + numberText(kept.max());
  const std::string keptText = valuesText(kept);
  const std::string goneText = "not " + valuesText(gone);
  return goneText.size() < keptText.size() || gone.size() == 1 ? goneText : keptText;
}

}  // namespace

std::string listOf(const std::vector<std::string>& items, std::string_view conjunction) {
  constexpr std::size_t longest = 18;
  if (items.size() > longest) {
    return fmt::format("{} {} {} more", fmt::join(items.begin(), items.begin() + longest / 2, ", "), conjunction,
                       items.size() - longest / 2);
  }
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction, items.back());
}

std::string numberText(std::int64_t value) { return (value < 0 ? "−" : "") + std::to_string(std::abs(value)); }

std::string valuesText(const Candidates& values, std::string_view conjunction) {
  const std::vector<int> all(values.begin(), values.end());
  std::vector<std::string> items;
  for (std::size_t first = 0; first < all.size();) {
    std::size_t end = first + 1;
    while (end < all.size() && all[end] == all[end - 1] + 1) ++end;
    const bool isRun = end - first >= 4;
    items.push_back(numberText(all[first]) + (isRun ? " to " + numberText(all[end - 1]) : ""));
    first = isRun ? end : first + 1;
  }
  return listOf(items, conjunction);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(static_cast<std::size_t>(at), ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string numberWord(std::size_t count) {
  constexpr std::array<const char*, 11> words{"no",  "one",   "two",   "three", "four", "five",
                                              "six", "seven", "eight", "nine",  "ten"};
  return count < words.size() ? words[count] : std::to_string(count);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::string firstThatFits(std::initializer_list<std::string> wordings) {
  return *std::find_if(wordings.begin(), wordings.end() - 1,
                       [](const std::string& text) { return countCodePoints(text) < longestStepText; });
}

std::string namesText(const Structure& structure, const std::vector<Variable>& variables) {
  std::vector<std::string> names;
  names.reserve(variables.size());
  for (const Variable variable : variables) names.push_back(structure.nameOf(variable));
  return listOf(names);
}

std::string blockSuffix(const Block& block) { return block.name.empty() ? "" : " of " + block.name; }

std::string columnName(const Structure& structure, std::size_t column) { return columnsName(structure, {column}); }

std::string columnsName(const Structure& structure, const std::vector<std::size_t>& columns) {
  const bool named =
      std::all_of(columns.begin(), columns.end(), [&](std::size_t c) { return hasPlaceName(structure, c); });
  std::vector<std::string> items;
  for (const std::size_t column : columns) {
    const int number = structure.columns[column].number;
    items.push_back(named ? std::string(placeNames[number - 1]) : std::to_string(number));
  }
  const std::string_view noun = columns.size() == 1 ? "column" : "columns";
  return (named ? fmt::format("the {} {}", listOf(items), noun) : fmt::format("{} {}", noun, listOf(items))) +
         blockSuffix(structure.blocks[structure.columns[columns.front()].block]);
}

std::string narrowingText(const std::string& name, const Candidates& before, const Candidates& kept) {
  if (kept.empty()) return name + " has nothing left";
  return name + (kept.solved() ? " = " : " is ") + predicateText(before, kept);
}

std::string conclusionText(const Structure& structure, const Board& before, const std::vector<Values>& removals) {
  std::vector<std::string> facts;
  std::vector<std::pair<std::string, std::vector<Variable>>> alike;
  for (const auto& [variable, gone] : removals) {
    if (!structure.isShown(variable)) continue;
    const Candidates kept = before[variable] - gone;
    if (kept.size() <= 1) {
      facts.push_back(narrowingText(structure.nameOf(variable), before[variable], kept));
      continue;
    }
    const std::string predicate = predicateText(before[variable], kept);
    const auto group = std::find_if(alike.begin(), alike.end(), [&](auto& known) { return known.first == predicate; });
    (group == alike.end() ? alike.emplace_back(predicate, std::vector<Variable>{}) : *group).second.push_back(variable);
  }
  for (const auto& [predicate, variables] : alike) {
    facts.push_back(namesText(structure, variables) + (variables.size() == 1 ? " is " : " are ") + predicate);
  }
  // Facts that hold lists of their own need a comma before the last "and".
  const bool crowded = std::any_of(facts.begin(), facts.end(), [](const std::string& fact) {
    return fact.find(" and ") != std::string::npos || fact.find(" or ") != std::string::npos;
  });
  if (crowded && facts.size() > 1)
    return fmt::format("{}, and {}", fmt::join(facts.begin(), facts.end() - 1, ", "), facts.back());
  return listOf(facts);
}

std::string fillingsText(const std::vector<std::string>& names, const std::vector<std::vector<int>>& fillings) {
  std::vector<std::string> items;
  if (fillings.size() == 1) {
    for (std::size_t at = 0; at < names.size(); ++at)
      items.push_back(names[at] + " = " + numberText(fillings.front()[at]));
    return listOf(items);
  }
  const auto tuple = [](const std::vector<std::string>& parts) {
    return parts.size() == 1 ? parts.front() : fmt::format("({})", fmt::join(parts, ", "));
  };
  for (const std::vector<int>& filling : fillings) {
    std::vector<std::string> numbers(filling.size());
    std::transform(filling.begin(), filling.end(), numbers.begin(), numberText);
    items.push_back(tuple(numbers));
  }
  return tuple(names) + " = " + listOf(items, "or");
}

}  // namespace alphametic
