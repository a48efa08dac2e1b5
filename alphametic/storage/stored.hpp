#pragma once

#include <functional>
#include <system_error>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/storage/files.hpp"

namespace alphametic {

/// A file that a later release wrote.
class NewerFormat : public InputError {
 public:
  NewerFormat() : InputError("it was written by a newer version of Alphametic") {}
};

/// Tells the user, in a sentence, about trouble with a file.
using Notify = std::function<void(const std::string& message)>;

/// The care that every file of the program's own needs, whatever it holds.
class GuardedFile {
 public:
  using Decode = std::function<void(std::string_view bytes)>;
  GuardedFile(std::filesystem::path path, Notify notify) : path_(std::move(path)), notify_(std::move(notify)) {}

  /// Passes the file, if there is one, to `decode`. If that throws InputError, the file is set aside.
  void read(const Decode& decode);
  /// With other windows kept out: reads as above, then writes what `encode` returns. False if nothing was written.
  /// A file that is from a newer version, or that could not be read, is never written.
  bool rewrite(const Decode& decode, const std::function<std::string()>& encode);

 private:
  bool readLocked(const Decode& decode);
  void tell(const std::string& message);

  std::filesystem::path path_;
  Notify notify_;
  std::string lastMessage_;
};

/// A value that lives in a file, and that two windows may change without losing each other's changes.
/// `Value` has the overloads `encode(const Value&)` and `decode(std::string_view, Value&)`.
template <class Value>
class Stored {
 public:
  using Change = std::function<void(Value&)>;

  Stored(std::filesystem::path path, Notify notify) : file_(std::move(path), std::move(notify)) { reload(); }

  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }

  /// Picks up what other windows have saved.
  void reload() {
    file_.read([this](std::string_view bytes) { adopt(bytes); });
  }

  /// Changes that cannot be saved hold all the same, and are tried again with the next.
  void change(Change change) {
    change(value_);
    unsaved_.push_back(std::move(change));
    if (file_.rewrite([this](std::string_view bytes) { adopt(bytes); }, [this] { return encode(value_); }))
      unsaved_.clear();
  }

  /// For a value that is saved whole, where the last writer wins.
  void replace(Value value) {
    unsaved_.clear();
    change([value = std::move(value)](Value& current) { current = value; });
  }

 private:
  void adopt(std::string_view bytes) {
    Value fresh;
    decode(bytes, fresh);
    for (const Change& change : unsaved_) change(fresh);
    value_ = std::move(fresh);
  }

  GuardedFile file_;
  Value value_{};
  std::vector<Change> unsaved_;
};

}  // namespace alphametic
