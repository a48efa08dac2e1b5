#include "alphametic/reading/english/options.hpp"

#include "alphametic/base/text.hpp"

namespace alphametic {

bool endsQuestion(Pieces line) {
  return line.back().english == "?" ||
         (line.back().english == "." && hasWordAmong(line, "compute determine find what which"));
}

bool hasOptionLabel(std::string_view line) {
  constexpr std::string_view labels = "ABCDEabcde";
  line = trimmed(line);
  if (line.starts_with('(')) line.remove_prefix(1);
  return line.size() > 2 && labels.find(line[0]) != std::string_view::npos &&
         (line[1] == ')' || line.substr(1, 2) == ". ");
}

bool isRowOfOptions(Pieces line) {
  constexpr std::size_t fewestOptions = 4;
  if (line.size() < 2 * fewestOptions || line.size() % 2 != 0) return false;
  for (std::size_t option = 0; option < line.size() / 2; ++option) {
    const std::string label(1, static_cast<char>('a' + option));
    if (line[2 * option].english != label || !line[2 * option + 1].isNumber()) return false;
  }
  return true;
}

}  // namespace alphametic
