#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/folders.hpp"

namespace alphametic::test {

inline std::filesystem::path sourceFolder() { return ALPHAMETIC_SOURCE_FOLDER; }
std::string contentsOf(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, std::string_view bytes);
std::vector<std::string> linesOf(const std::string& text);

/// A row of the published puzzles, which are kept outside the project.
struct PublishedPuzzle {
  std::string text;
  int base = 10;
  std::uint64_t count = 0;
  std::uint64_t countWithLoneZero = 0;
};
/// Empty if they are not there.
std::vector<PublishedPuzzle> publishedPuzzles();

/// A folder that is removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
  /// A user's folders inside this one, where the XDG variables of environment() point.
  Folders folders() const;
  /// Shell assignments that keep a program's files inside this folder.
  std::string environment() const;

 private:
  std::filesystem::path path_;
};

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

/// How much of a property test to run: less under the sanitizers, which are many times slower.
constexpr int rounds(int usual) { return isSanitized ? (usual + 11) / 12 : usual; }

}  // namespace alphametic::test
