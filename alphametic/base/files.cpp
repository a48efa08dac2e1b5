#include "alphametic/base/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <system_error>
#include <thread>

namespace alphametic {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failOn(const fs::path& path, int error = errno) {
  throw std::system_error(error, std::generic_category(), path.string());
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

/// The file that a chain of links ends at, which need not exist yet.
fs::path behindLinks(const fs::path& path) {
  constexpr int mostLinks = 40;
  fs::path target = fs::absolute(path);
  std::error_code isNoLink;
  for (int links = 0; links < mostLinks; ++links) {
    const fs::path next = fs::read_symlink(target, isNoLink);
    if (isNoLink) return target;
    target = target.parent_path() / next;
  }
  failOn(path, ELOOP);
}

bool overwrite(const fs::path& path, std::string_view bytes) {
  const Descriptor file(path, O_WRONLY | O_TRUNC);
  return file.isOpen() && writeAll(file.number(), bytes) && (fsync(file.number()) == 0 || errno == EINVAL);
}

}  // namespace

Descriptor::Descriptor(const fs::path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}

Descriptor::~Descriptor() {
  if (isOpen()) close(number_);
}

std::vector<fs::path> textFilesIn(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".txt") paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

void guardStandardStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void surviveFileSizeLimit() { static_cast<void>(std::signal(SIGXFSZ, SIG_IGN)); }

std::optional<std::string> readBytes(const fs::path& path) {
  constexpr std::size_t mostBytes = std::size_t{256} << 20U;
  const Descriptor file(path, O_RDONLY);
  if (!file.isOpen() && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  if (!file.isOpen()) failOn(path);
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (const ssize_t count = read(file.number(), buffer.data(), buffer.size())) {
    if (count < 0 && errno != EINTR) failOn(path);
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
    if (bytes.size() > mostBytes) failOn(path, EFBIG);
  }
  return bytes;
}

void writeAtomically(const fs::path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or pipe cannot be replaced, only written to.
    if (!overwrite(path, bytes)) failOn(path);
    return;
  }
  // Renaming asks only the folder's permissions, and root may write anything.
  if (exists && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) failOn(path, EACCES);
  if (exists && access(path.c_str(), W_OK) != 0) failOn(path);

  // One name per target, so that kills leave no pile of leftovers; the lock keeps two writers apart.
  constexpr std::size_t longestStem = 240;
  const fs::path target = behindLinks(path);
  const fs::path draft = target.parent_path() / ("." + target.filename().string().substr(0, longestStem) + ".draft");
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_NOFOLLOW);
  if (!file.isOpen()) failOn(path);
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) failOn(path, EBUSY);
  if (exists) fchmod(file.number(), old.st_mode | S_IWUSR);
  // Renaming would part a file from its other names, so it is overwritten, once the draft is safe on the disk.
  const bool hasOtherNames = exists && old.st_nlink > 1;
  if (ftruncate(file.number(), 0) != 0 || !writeAll(file.number(), bytes) || fsync(file.number()) != 0 ||
      !(hasOtherNames ? overwrite(target, bytes) && unlink(draft.c_str()) == 0
                      : rename(draft.c_str(), target.c_str()) == 0)) {
    const int error = errno;
    unlink(draft.c_str());
    failOn(path, error);
  }
  if (const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY); folder.isOpen()) fsync(folder.number());
}

fs::path unusedPath(const fs::path& stem, std::string_view ending) {
  std::error_code ignored;
  fs::path path = fs::path(stem).concat(ending);
  for (int number = 2; fs::exists(fs::symlink_status(path, ignored)); ++number)
    path = fs::path(stem).concat("-" + std::to_string(number)).concat(ending);
  return path;
}

fs::path setAside(const fs::path& path) {
  const fs::path target = behindLinks(path);
  for (int number = 1;; ++number) {
    fs::path aside = target.string() + ".damaged-" + std::to_string(number);
    if (access(aside.c_str(), F_OK) == 0) continue;
    if (rename(target.c_str(), aside.c_str()) != 0) failOn(path);
    return aside;
  }
}

std::string safeFileName(std::string name) {
  for (const char unsafe : std::string_view("/\\:*?\"<>|.")) std::ranges::replace(name, unsafe, '-');
  return name;
}

fs::path createPrivateFolder(const fs::path& folder) {
  fs::path sofar;
  for (const fs::path& part : folder) {
    sofar /= part;
    if (access(sofar.c_str(), F_OK) != 0 && mkdir(sofar.c_str(), S_IRWXU) != 0 && errno != EEXIST) failOn(folder);
  }
  return sofar;
}

FolderLock::FolderLock(const fs::path& folder, const std::stop_token& hurry)
    : folder_(createPrivateFolder(folder), O_RDONLY | O_DIRECTORY) {
  if (!folder_.isOpen()) failOn(folder);
  // Some network file systems cannot lock. Saving without the lock is then better than not saving.
  while (flock(folder_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !hurry.stop_requested())
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

}  // namespace alphametic
