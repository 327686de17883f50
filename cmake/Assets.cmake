# The game finds its data and fonts beside itself. The data is linked, so that an edit needs no build.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)

set(system_fonts /usr/share/fonts/truetype)
configure_file(${system_fonts}/play/Play-Bold.ttf fonts/text.ttf COPYONLY)
configure_file(/usr/share/doc/fonts-play/copyright fonts/text-licence.txt COPYONLY)
configure_file(${system_fonts}/noto/NotoSansEgyptianHieroglyphs-Regular.ttf fonts/hieroglyphs.ttf COPYONLY)
configure_file(/usr/share/doc/fonts-noto-core/copyright fonts/hieroglyphs-licence.txt COPYONLY)
