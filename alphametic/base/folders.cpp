#include "alphametic/base/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <system_error>

namespace alphametic {
namespace {

std::filesystem::path homeFolder() {
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : "/";
}

std::filesystem::path xdgFolder(const char* variable, const char* usual) {
  // The specification says to ignore a relative path.
  const char* value = std::getenv(variable);
  return (value != nullptr && *value == '/' ? std::filesystem::path(value) : homeFolder() / usual) / "alphametic";
}

}  // namespace

std::filesystem::path programFolder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

Folders Folders::standard() {
  return {xdgFolder("XDG_DATA_HOME", ".local/share"), xdgFolder("XDG_CONFIG_HOME", ".config"),
          xdgFolder("XDG_STATE_HOME", ".local/state"), programFolder().parent_path() / "share/alphametic/puzzles"};
}

}  // namespace alphametic
