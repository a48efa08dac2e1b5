#include "tests/support/files.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <system_error>

namespace alphametic::test {

std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
}

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<PublishedPuzzle> publishedPuzzles() {
  std::vector<PublishedPuzzle> puzzles;
  for (const std::string& line : linesOf(contentsOf(sourceFolder() / "../shared/corpus/public.tsv"))) {
    std::istringstream fields(line);
    PublishedPuzzle row;
    if (std::getline(fields, row.text, '\t') >> row.base >> row.count >> row.countWithLoneZero) puzzles.push_back(row);
  }
  return puzzles;
}

Scratch::Scratch() {
  std::string pattern = (std::filesystem::temp_directory_path() / "alphametic-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Folders Scratch::folders() const {
  return {path_ / "data/alphametic", path_ / "config/alphametic", path_ / "state/alphametic",
          sourceFolder() / "puzzles"};
}

std::string Scratch::environment() const {
  return fmt::format("XDG_DATA_HOME='{0}/data' XDG_CONFIG_HOME='{0}/config' XDG_STATE_HOME='{0}/state'",
                     path_.string());
}

}  // namespace alphametic::test
