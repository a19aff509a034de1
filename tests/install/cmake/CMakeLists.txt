cmake_minimum_required(VERSION 3.13)
project(host C)
find_package(creatureai 1.0 REQUIRED)

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE creatureai::creatureai m)

add_executable(hello-static hello.c)
target_link_libraries(hello-static PRIVATE creatureai::static)
