# `cmake --install` lays out what the zip and the installer hold.
install(TARGETS kheper kheper_console DESTINATION .)
install(DIRECTORY data ${PROJECT_BINARY_DIR}/fonts build/release/baked DESTINATION . ${without_leftovers})
install(DIRECTORY docs examples ${PROJECT_BINARY_DIR}/licences DESTINATION .)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
