#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/file_queue.hpp"
#include "alphametic/profile/work.hpp"

namespace alphametic {

/// The Assistant's work, with a file for each piece. A piece is known by its content: a window replaces only what it
/// has itself read or written, so if two windows change one piece, both versions stay.
class WorkShelf {
  struct Contents;

 public:
  struct Piece {
    SavedWork work;
    std::chrono::sys_time<std::chrono::nanoseconds> changed;
  };
  /// Pieces, the latest first, and sentences about the files that could not be read.
  struct Found {
    std::vector<Piece> pieces;
    std::vector<std::string> news;
  };
  /// Reads the shelf on any thread. It sees work that has yet to reach the disk, and never waits for another window.
  class Reader {
   public:
    Found all() const { return read(""); }
    /// The pieces on the same problem.
    Found like(const SavedWork& work) const;
    /// What was on the board last, even if it had no move.
    Found latest() const;

   private:
    friend WorkShelf;
    explicit Reader(std::shared_ptr<Contents> contents) : contents_(std::move(contents)) {}
    Found read(const std::string& stem) const;

    std::shared_ptr<Contents> contents_;
  };

  /// Reads no piece, so it takes no longer with many.
  WorkShelf(const std::filesystem::path& dataFolder, FileQueue& fileQueue, Notify notify);

  /// `before` is the work as this window opened it or last kept it.
  void keep(SavedWork before, SavedWork now);
  void drop(SavedWork work);
  /// Whether something could not be saved.
  bool isBehind() const;
  void retry();
  Reader reader() const { return Reader(contents_); }

 private:
  std::shared_ptr<Contents> contents_;
  FileQueue& fileQueue_;
  Notify notify_;
};

}  // namespace alphametic
