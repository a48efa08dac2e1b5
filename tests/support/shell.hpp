#pragma once

#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/files.hpp"

namespace alphametic::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs a shell command in a scratch folder, with the programs that were built beside this one first on the path.
inline Outcome shell(const Scratch& scratch, const std::string& command, std::string_view input = {}) {
  writeFile(scratch / ".in", input);
  const std::string line = "cd '" + scratch.path().string() + "' && export " + scratch.environment() + " PATH='" +
                           programFolder().string() + "':\"$PATH\" && (" + command + ") <.in >.out 2>.err";
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), contentsOf(scratch / ".out"), contentsOf(scratch / ".err")};
}

}  // namespace alphametic::test
