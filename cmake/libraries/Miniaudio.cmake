# miniaudio's devices, resampler and filters, and the reverb from its extras.
include(FetchContent)
FetchContent_Declare(miniaudio GIT_REPOSITORY https://github.com/mackron/miniaudio GIT_TAG 0.11.22 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(miniaudio)

file(STRINGS ${miniaudio_SOURCE_DIR}/miniaudio.h miniaudio_banner LIMIT_COUNT 1 REGEX "^miniaudio - v")
if(NOT miniaudio_banner MATCHES " v0\\.11\\.22 ")
    message(FATAL_ERROR "Kheper needs miniaudio 0.11.22, but ${miniaudio_SOURCE_DIR} has '${miniaudio_banner}'")
endif()

file(CONFIGURE OUTPUT verblib.c CONTENT "#define VERBLIB_IMPLEMENTATION\n#include <verblib.h>\n")
add_library(miniaudio STATIC ${miniaudio_SOURCE_DIR}/miniaudio.c ${CMAKE_CURRENT_BINARY_DIR}/verblib.c)
set_target_properties(miniaudio PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(miniaudio SYSTEM PUBLIC ${miniaudio_SOURCE_DIR}
                           ${miniaudio_SOURCE_DIR}/extras/nodes/ma_reverb_node)
# These change its structs, so its users need them too. Each platform takes the back ends that it has.
target_compile_definitions(miniaudio PUBLIC
    MA_ENABLE_ONLY_SPECIFIC_BACKENDS MA_ENABLE_PULSEAUDIO MA_ENABLE_ALSA MA_ENABLE_WASAPI MA_ENABLE_WEBAUDIO
    MA_NO_DECODING MA_NO_ENCODING MA_NO_GENERATION MA_NO_RESOURCE_MANAGER MA_NO_NODE_GRAPH MA_NO_ENGINE
    MA_NO_AVX2 verblib_max_sample_rate_multiplier=2)
# It asserts a device's state, which unplugging the device can change at any moment.
target_compile_definitions(miniaudio PRIVATE NDEBUG)
target_compile_options(miniaudio PRIVATE -w)

if(EMSCRIPTEN)
    target_compile_definitions(miniaudio INTERFACE KHEPER_AUDIO_HAS_THREADS=false)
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
    find_package(Threads REQUIRED)
    target_compile_definitions(miniaudio INTERFACE KHEPER_AUDIO_HAS_THREADS=true)
    target_link_libraries(miniaudio PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
endif()
