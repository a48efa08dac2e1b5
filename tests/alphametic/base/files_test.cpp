#include <system_error>

#include "alphametic/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace alphametic::test {
namespace {

TEST_CASE("A read-only file is refused, links stay links, and new folders are private") {
  namespace fs = std::filesystem;
  const Scratch scratch;
  writeFile(scratch / "locked", "old");
  fs::permissions(scratch / "locked", fs::perms::owner_read);
  CHECK_THROWS_AS(writeAtomically(scratch / "locked", "new"), std::system_error);
  CHECK(contentsOf(scratch / "locked") == "old");

  fs::create_symlink("not-there-yet", scratch / "soft");
  writeAtomically(scratch / "soft", "first");
  fs::create_hard_link(scratch / "not-there-yet", scratch / "hard");
  writeAtomically(scratch / "soft", "second");
  CHECK((fs::is_symlink(scratch / "soft") && contentsOf(scratch / "hard") == "second"));

  createPrivateFolder(scratch / "a/b");
  CHECK(fs::status(scratch / "a").permissions() == fs::perms::owner_all);
  CHECK(fs::status(scratch / "a/b").permissions() == fs::perms::owner_all);
}

}  // namespace
}  // namespace alphametic::test
