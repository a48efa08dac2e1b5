#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/input_error.hpp"

namespace alphametic {

/// A file that a later release wrote.
class NewerFormat : public InputError {
 public:
  NewerFormat() : InputError("it was written by a newer version of Alphametic") {}
};

/// An open file, or with a negative number one that could not be opened.
class Descriptor {
 public:
  Descriptor(const std::filesystem::path& path, int flags);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  bool isOpen() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

/// The .txt files of a folder, by name. None if it cannot be read.
std::vector<std::filesystem::path> textFilesIn(const std::filesystem::path& folder);

/// Puts a filler in the place of a closed standard stream. It faces the wrong way, so that using it still fails.
void guardStandardStreams();
/// A file that passes `ulimit -f` then fails to be written, and does not end the program.
void surviveFileSizeLimit();

// Each function below throws std::system_error, whose what() names the file and the cause.

/// Nothing if there is no such file.
std::optional<std::string> readBytes(const std::filesystem::path& path);

/// Replaces a file so that, whenever the program is killed or the power fails, it is either all old or all new.
/// A read-only file is refused, and a link stays a link.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

/// The stem and the ending, with "-2", "-3" and so on between them if there is such a file already.
std::filesystem::path unusedPath(const std::filesystem::path& stem, std::string_view ending);

/// Renames a file to a name that is not taken, ending in ".damaged-N", and returns that.
std::filesystem::path setAside(const std::filesystem::path& path);

/// Creates a folder and those above it, for their owner alone, as the XDG specification asks, and returns it.
std::filesystem::path createPrivateFolder(const std::filesystem::path& folder);

/// A name that is safe as a file's, whatever the user typed. It has no extension.
std::string safeFileName(std::string name);

/// Keeps other processes out of a folder, which it creates. The system frees the lock if its holder dies.
class FolderLock {
 public:
  /// Once `hurry` is set it goes on without the lock: a holder that hangs must not cost the user's work.
  FolderLock(const std::filesystem::path& folder, const std::stop_token& hurry);

 private:
  Descriptor folder_;
};

}  // namespace alphametic
