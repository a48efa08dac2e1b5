#include "alphametic/profile/stored.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <system_error>
#include <utility>

namespace alphametic {

std::string notSavedNews(const std::system_error& error) {
  return fmt::format("Could not save {}. You can go on; saving is tried again every few seconds.", error.what());
}

void GuardedFile::tell(const std::string& message) {
  // Every move tries again; once is enough to hear that it failed.
  if (std::exchange(lastMessage_, message) != message) news_.push_back(message);
}

void GuardedFile::reject(const std::string& cause) {
  const std::filesystem::path aside = setAside(path_);
  knownBytes_.reset();
  tell(fmt::format("{} was damaged ({}). It has been set aside as {}.", path_.filename().string(), cause,
                   aside.string()));
}

bool GuardedFile::readOrSetAside(const Decode& decode) {
  try {
    auto bytes = readBytes(path_);
    if (bytes && bytes != knownBytes_) decode(*bytes);
    knownBytes_ = std::move(bytes);
  } catch (const NewerFormat&) {
    tell(fmt::format("{} is from a newer version of Alphametic. It is left alone, so changes to it are not saved.",
                     path_.filename().string()));
    return false;
  } catch (const InputError& error) {
    reject(error.cause());
  }
  return true;
}

void GuardedFile::read(const Decode& decode) {
  // Files are replaced whole, so reading needs no lock.
  try {
    readOrSetAside(decode);
  } catch (const std::system_error& error) {
    tell(fmt::format("Could not read {}.", error.what()));
  }
}

GuardedFile::Outcome GuardedFile::rewrite(const Decode& decode, const std::function<std::string()>& encode,
                                          const std::stop_token& hurry) {
  try {
    const FolderLock lock(path_.parent_path(), hurry);
    if (!readOrSetAside(decode)) return Outcome::leftAlone;
    std::string bytes = encode();
    writeAtomically(path_, bytes);
    knownBytes_ = std::move(bytes);
    lastMessage_.clear();
    return Outcome::written;
  } catch (const std::system_error& error) {
    tell(notSavedNews(error));
    return Outcome::failed;
  }
}

}  // namespace alphametic
