#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace alphametic {

// Small helpers for text in UTF-8.

/// The text on one line, without control characters, which could steer a terminal or forge a line of the log.
std::string printable(std::string_view text);
std::size_t countCodePoints(std::string_view text);
/// How many columns of a terminal it takes: two for an emoji, however it is composed, or a CJK character.
std::size_t terminalWidth(std::string_view text);
/// At most `most` code points, ending in an ellipsis if any were cut.
std::string shortened(std::string_view text, std::size_t most);
/// Without spaces at the ends.
std::string_view trimmed(std::string_view text);
/// The parts between any of the ASCII `separators`, empty ones included, except after the last.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// For showing a text that has right-to-left letters beside Latin ones or "=": adds invisible marks, so that it runs
/// from left to right, and a word shows its letters unjoined and in the order of their places, as a drawn sum does.
/// Right-to-left words in quotation marks, or several in a row, are prose and keep their order. Other text is
/// unchanged.
std::string inReadingOrder(std::string_view text);

}  // namespace alphametic
