#pragma once

#include <string>
#include <string_view>

#include "alphametic/columns/structure.hpp"

// The small pieces that sentences are made of.

namespace alphametic {

/// A step's text stays below this many characters.
constexpr std::size_t longestStepText = 400;

/// "A", "A and B", "A, B and C". A very long list is cut short and counted.
std::string listOf(const std::vector<std::string>& items, std::string_view conjunction = "and");
/// With a true minus sign.
std::string numberText(std::int64_t value);
/// "2, 3 or 5 to 8".
std::string valuesText(const Candidates& values, std::string_view conjunction = "or");
/// "1 step", "1,250 steps".
std::string counted(std::uint64_t count, std::string_view noun);
/// "two" for 2; figures from 11 on.
std::string numberWord(std::size_t count);
std::string capitalised(std::string text);
/// The first wording that is short enough for a step, or else the last.
std::string firstThatFits(std::initializer_list<std::string> wordings);

std::string namesText(const Structure& structure, const std::vector<Variable>& variables);
/// " of row 2", or nothing for a puzzle's only block.
std::string blockSuffix(const Block& block);
/// "the tens column", or "column 9 of row 2".
std::string columnName(const Structure& structure, std::size_t column);
/// "the units and tens columns".
std::string columnsName(const Structure& structure, const std::vector<std::size_t>& columns);
/// What is known of a variable that keeps only `kept` of `before`: "E = 5", "E is at most 4", "E is not 3".
std::string narrowingText(const std::string& name, const Candidates& before, const Candidates& kept);
/// The same for all that a step removes: "R = 8, and D and Y are not 5".
std::string conclusionText(const Structure& structure, const Board& before, const std::vector<Values>& removals);
/// "(A, B) = (1, 2) or (2, 1)", or "A = 1 and B = 2" for one filling.
std::string fillingsText(const std::vector<std::string>& names, const std::vector<std::vector<int>>& fillings);

}  // namespace alphametic
