# The highlighter is compiled on its own, so that it can be tried on another distribution without building the rest.
ascend_test(TestHighlighter.cpp gui ascend_highlighting Qt6::Gui Qt6::Concurrent)
target_sources(TestHighlighter PRIVATE ${PROJECT_SOURCE_DIR}/wizard/ui/widgets/Highlighter.cpp)
target_include_directories(TestHighlighter PRIVATE ${PROJECT_SOURCE_DIR}/wizard)

add_library(ascend_window_user STATIC Clipping.cpp HostForTests.cpp Tour.cpp WindowUser.cpp)
target_compile_definitions(ascend_window_user PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ascend_window_user PUBLIC ascend_ui Qt6::Test)

ascend_test(TestLogView.cpp gui ascend_ui)
ascend_test(TestChoosing.cpp gui ascend_window_user)
ascend_test(TestEveryPage.cpp gui ascend_window_user)
# Qt Test's own limit of five minutes counts both languages together.
set_property(TEST TestEveryPage APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
ascend_test(TestRunning.cpp gui ascend_window_user)
# Practice servers share /proc, so one's processes would make the other's environment look in use.
set_property(TEST TestEveryPage TestRunning PROPERTY RESOURCE_LOCK practice-root)
foreach(name TestWindowOverSsh TestTeamOverSsh TestClassOverSsh TestHardenedOverSsh)
    ascend_test(${name}.cpp host ascend_window_user)
    add_dependencies(${name} ascend-setup-askpass)
endforeach()

add_subdirectory(../screenshots screenshots)
