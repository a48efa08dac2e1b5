#include "alphametic/storage/stored.hpp"

#include <fmt/format.h>

namespace alphametic {

void GuardedFile::tell(const std::string& message) {
  if (message == lastMessage_) return;  // Every move tries again; once is enough to hear that it failed.
  lastMessage_ = message;
  notify_(message);
}

bool GuardedFile::readLocked(const Decode& decode) {
  const std::string name = path_.filename().string();
  try {
    if (const auto bytes = readBytes(path_)) decode(*bytes);
  } catch (const NewerFormat&) {
    tell(fmt::format("{} is from a newer version of Alphametic. It is left alone, so changes to it are not saved.",
                     name));
    return false;
  } catch (const InputError& error) {
    const std::filesystem::path aside = setAside(path_);
    tell(fmt::format("{} was damaged ({}). It has been set aside as {}.", name, error.cause(), aside.string()));
  }
  return true;
}

void GuardedFile::read(const Decode& decode) {
  std::error_code ignored;
  if (!std::filesystem::exists(path_, ignored)) return;
  try {
    const FolderLock lock(path_.parent_path(), {});
    readLocked(decode);
  } catch (const std::system_error& error) {
    tell(fmt::format("Could not read {}.", error.what()));
  }
}

bool GuardedFile::rewrite(const Decode& decode, const std::function<std::string()>& encode) {
  try {
    const FolderLock lock(path_.parent_path(), {});
    if (!readLocked(decode)) return false;
    writeAtomically(path_, encode());
    lastMessage_.clear();
    return true;
  } catch (const std::system_error& error) {
    tell(fmt::format("Could not save {}. You can go on; saving is tried again at each change.", error.what()));
    return false;
  }
}

}  // namespace alphametic
