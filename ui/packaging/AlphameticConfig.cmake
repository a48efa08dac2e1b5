# Gives the targets Alphametic::framework and Alphametic::alphametic.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(AlphameticDependencies REQUIRED QUIET IMPORTED_TARGET libutf8proc uchardet gmpxx)
include(${CMAKE_CURRENT_LIST_DIR}/AlphameticTargets.cmake)
