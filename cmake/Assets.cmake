# The game finds its data and fonts beside itself. The data is linked, so that an edit needs no build.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)

set(system_fonts /usr/share/fonts/truetype)
configure_file(${system_fonts}/play/Play-Bold.ttf fonts/text.ttf COPYONLY)
configure_file(/usr/share/doc/fonts-play/copyright fonts/text-licence.txt COPYONLY)
configure_file(${system_fonts}/noto/NotoSansEgyptianHieroglyphs-Regular.ttf fonts/hieroglyphs.ttf COPYONLY)
configure_file(/usr/share/doc/fonts-noto-core/copyright fonts/hieroglyphs-licence.txt COPYONLY)

# The game's maps are written into data/levels by their scripts, and git does not keep them.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(generate_levels ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/tools/levels/generate.py --built)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tools/levels/generate.py)
execute_process(COMMAND ${generate_levels} --list OUTPUT_VARIABLE maps OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" maps "${maps}")
file(GLOB_RECURSE level_scripts CONFIGURE_DEPENDS tools/levels/*.py)
add_custom_command(OUTPUT ${maps} COMMAND ${generate_levels} DEPENDS ${level_scripts} COMMENT "Writing the levels" VERBATIM)
add_custom_target(levels DEPENDS ${maps})
