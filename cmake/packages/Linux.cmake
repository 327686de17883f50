# `cpack` makes a .deb and a .tar.gz of the game. `cmake --install --component simulation` installs the library.
include(CMakePackageConfigHelpers)

# The game finds its data beside itself, so both live in one folder, and only a link is on the path.
install(TARGETS kheper DESTINATION lib/kheper COMPONENT game)
install(DIRECTORY data ${PROJECT_BINARY_DIR}/fonts ${PROJECT_BINARY_DIR}/baked DESTINATION lib/kheper COMPONENT game ${without_leftovers})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK ../lib/kheper/kheper ${PROJECT_BINARY_DIR}/links/kheper SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/links/kheper DESTINATION bin COMPONENT game)
install(FILES cmake/packages/kheper.desktop DESTINATION share/applications COMPONENT game)
install(FILES data/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME kheper.png COMPONENT game)
install(FILES LICENSE DESTINATION share/doc/kheper RENAME copyright COMPONENT game)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/kheper COMPONENT game)
install(DIRECTORY docs examples DESTINATION share/doc/kheper COMPONENT game)
install(DIRECTORY ${PROJECT_BINARY_DIR}/licences DESTINATION share/doc/kheper COMPONENT game)

# Unlike a RUNPATH, an RPATH also serves the libraries that the bundled ones need.
set_target_properties(kheper PROPERTIES INSTALL_RPATH $ORIGIN/libraries BUILD_WITH_INSTALL_RPATH ON)
target_link_options(kheper PRIVATE -Wl,--disable-new-dtags)
install(SCRIPT cmake/packages/BundleLibraries.cmake COMPONENT libraries EXCLUDE_FROM_ALL)

set(simulation_layers core defs level sim replay bots)
install(TARGETS recast ${simulation_layers} EXPORT simulation DESTINATION lib/kheper INCLUDES DESTINATION include/kheper
        ARCHIVE DESTINATION lib/kheper COMPONENT simulation)
foreach(layer ${simulation_layers})
    # Some of it is inline, and would round differently in a user's program.
    target_compile_options(${layer} INTERFACE -ffp-contract=off)
    target_compile_features(${layer} INTERFACE cxx_std_23)
    install(DIRECTORY src/${layer} DESTINATION include/kheper COMPONENT simulation FILES_MATCHING PATTERN *.hpp)
endforeach()
install(DIRECTORY data DESTINATION lib/kheper COMPONENT simulation ${without_leftovers})
install(EXPORT simulation NAMESPACE kheper:: DESTINATION lib/cmake/kheper COMPONENT simulation)
write_basic_package_version_file(kheperConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/packages/kheperConfig.cmake ${PROJECT_BINARY_DIR}/kheperConfigVersion.cmake DESTINATION lib/cmake/kheper
        COMPONENT simulation)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/packages/EachPackage.cmake)
set(CPACK_KHEPER_BUILD_FOLDER ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Kheper project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Movement shooter in which every enemy is a body you can take")
set(CPACK_PACKAGE_DESCRIPTION "A campaign against the clock, an endless arena, a third-person wave mode and a
side-on platformer, with ghosts, verified replays and a workbench for modding.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened as the game runs, so they are not among its links.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, libxcursor1, libxext6, libxfixes3, libxi6, libxrandr2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0 | libasound2, libudev1, libdecor-0-0")
# So that packing builds the game alone, and not the tests.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
include(CPack)
