# An outside project. With -DREPOSITORY=URL it fetches Alphametic; otherwise it finds the installed one.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Alphametic GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(Alphametic)
else()
  find_package(Alphametic 1.0 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE Alphametic::alphametic Alphametic::framework)
