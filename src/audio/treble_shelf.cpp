#include "audio/treble_shelf.hpp"

#include "audio/samples.hpp"

#include <new>
#include <utility>

namespace kheper {
namespace {

ma_hishelf2_config shelf_config(float decibels) {
    constexpr double slope = 1; // The steepest that does not overshoot.
    return ma_hishelf2_config_init(ma_format_f32, 1, sample_rate, decibels, slope, treble_frequency);
}

} // namespace

TrebleShelf::TrebleShelf() {
    const ma_hishelf2_config config = shelf_config(0);
    if (ma_hishelf2_init(&config, nullptr, &filter_) != MA_SUCCESS) {
        throw std::bad_alloc();
    }
}

TrebleShelf::~TrebleShelf() {
    ma_hishelf2_uninit(&filter_, nullptr);
}

void TrebleShelf::run(Block& block, float decibels) {
    if (std::exchange(decibels_, decibels) != decibels) {
        const ma_hishelf2_config config = shelf_config(decibels);
        ma_hishelf2_reinit(&config, &filter_);
    } else if (decibels == 0) {
        return;
    }
    ma_hishelf2_process_pcm_frames(&filter_, block.data(), block.data(), block.size());
}

} // namespace kheper
