# miniaudio's devices, decoders, resampler and filters, and the reverb from its extras.
fetch_library(miniaudio GIT_REPOSITORY https://github.com/mackron/miniaudio GIT_TAG 0.11.22 SOURCE_SUBDIR none)

file(CONFIGURE OUTPUT verblib.c CONTENT "#define VERBLIB_IMPLEMENTATION\n#include <verblib.h>\n")
# It decodes Vorbis if it has seen stb_vorbis declared.
file(CONFIGURE OUTPUT miniaudio_vorbis.c CONTENT
     "#define STB_VORBIS_HEADER_ONLY\n#include <stb_vorbis.h>\n#include <miniaudio.c>\n")
add_source_library(miniaudio HEADERS ${miniaudio_SOURCE_DIR} ${miniaudio_SOURCE_DIR}/extras/nodes/ma_reverb_node
                   SOURCES ${CMAKE_CURRENT_BINARY_DIR}/miniaudio_vorbis.c ${CMAKE_CURRENT_BINARY_DIR}/verblib.c)
target_link_libraries(miniaudio PRIVATE stb)
# These change its structs, so its users need them too. Each platform takes the back ends that it has.
target_compile_definitions(miniaudio PUBLIC
    MA_ENABLE_ONLY_SPECIFIC_BACKENDS MA_ENABLE_PULSEAUDIO MA_ENABLE_ALSA MA_ENABLE_WASAPI MA_ENABLE_WEBAUDIO
    MA_NO_FLAC MA_NO_MP3 MA_NO_ENCODING MA_NO_GENERATION MA_NO_RESOURCE_MANAGER MA_NO_NODE_GRAPH MA_NO_ENGINE
    MA_NO_AVX2 verblib_max_sample_rate_multiplier=2)
# It asserts a device's state, which unplugging the device can change at any moment.
target_compile_definitions(miniaudio PRIVATE NDEBUG)
target_compile_options(miniaudio PRIVATE -O2)

if(EMSCRIPTEN)
    # A page is mute until the player acts. miniaudio waits only for a first click or touch, and not for a key.
    file(CONFIGURE OUTPUT unlock_audio.js CONTENT [[
for (const type of ['keydown', 'pointerup']) {
    globalThis.addEventListener?.(type, () => {
        if (globalThis.miniaudio?.devices.some(device => device?.webaudio.state !== 'running')) {
            globalThis.miniaudio.unlock();
        }
    }, true);
}
]])
    target_link_options(miniaudio INTERFACE "--pre-js=${CMAKE_CURRENT_BINARY_DIR}/unlock_audio.js")
else()
    target_link_libraries(miniaudio PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
endif()
