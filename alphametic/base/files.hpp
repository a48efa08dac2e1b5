#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

// Each function throws std::system_error, whose what() names the file and the cause.

namespace alphametic {

/// Nothing if there is no such file.
std::optional<std::string> readBytes(const std::filesystem::path& path);

/// Replaces a file so that, whenever the program is killed or the power fails, it is either all old or all new.
/// A read-only file is refused, and a link stays a link.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Renames a file to a name that is not taken, ending in ".damaged-N", and returns that.
std::filesystem::path setAside(const std::filesystem::path& path);

/// Creates a folder and those above it, for their owner alone, as the XDG specification asks.
void createPrivateFolder(const std::filesystem::path& folder);

/// A name that is safe as a file's, whatever the user typed. It has no extension.
std::string safeFileName(std::string name);

/// Keeps other processes out of a folder, which it creates. The system frees the lock if its holder dies.
class FolderLock {
 public:
  /// Once `hurry` is set it goes on without the lock: a holder that hangs must not cost the user's work.
  FolderLock(const std::filesystem::path& folder, const std::stop_token& hurry);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace alphametic
