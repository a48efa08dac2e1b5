#include "ui/cli/option_values.hpp"

#include <fmt/format.h>

#include <charconv>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/glyph.hpp"

namespace alphametic::cli {

std::pair<int, int> parseRange(std::string_view option, std::string_view text, int lowest, int highest) {
  std::vector<int> ends;
  for (const std::string_view part : split(text, "-")) {
    int& value = ends.emplace_back(lowest - 1);
    if (std::from_chars(part.data(), part.data() + part.size(), value).ptr != part.data() + part.size())
      value = lowest - 1;
  }
  if (ends.empty() || ends.size() > 2 || text.ends_with('-') || ends.front() < lowest || ends.back() > highest ||
      ends.front() > ends.back()) {
    throw InputError(fmt::format("{0} takes a number from {1} to {2}, or a range such as {1}-{2}, not “{3}”", option,
                                 lowest, highest, text));
  }
  return {ends.front(), ends.back()};
}

bool isSameName(std::string_view a, std::string_view b) { return lettersAndDigitsOf(a) == lettersAndDigitsOf(b); }

void readShard(std::string_view text, FindOptions& options) {
  const char* end = text.data() + text.size();
  const auto first = std::from_chars(text.data(), end, options.shard);
  const bool hasSlash = first.ec == std::errc{} && first.ptr != end && *first.ptr == '/';
  const auto second = std::from_chars(hasSlash ? first.ptr + 1 : end, end, options.shardCount);
  if (second.ec != std::errc{} || second.ptr != end || options.shard < 1 || options.shard > options.shardCount) {
    throw InputError(fmt::format("--shard takes I/N with I from 1 to N, such as 2/8, not “{}”", text));
  }
}

}  // namespace alphametic::cli
