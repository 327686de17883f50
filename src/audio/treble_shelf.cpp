#include "audio/treble_shelf.hpp"

#include "audio/samples.hpp"

#include <new>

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
    if (decibels != decibels_) {
        retune(decibels);
    }
    inputs_ = {block[block_length - 2], block.back()};
    if (decibels != 0) {
        ma_hishelf2_process_pcm_frames(&filter_, block.data(), block.data(), block.size());
    }
    outputs_ = {block[block_length - 2], block.back()};
}

void TrebleShelf::retune(float decibels) {
    decibels_ = decibels;
    const ma_hishelf2_config config = shelf_config(decibels);
    ma_hishelf2_reinit(&config, &filter_);
    // The filter's state has the old coefficients multiplied in, and would click. So it is worked out afresh.
    const ma_biquad& biquad = filter_.bq;
    biquad.pR1->f32 = biquad.b1.f32 * inputs_[1] - biquad.a1.f32 * outputs_[1] + biquad.b2.f32 * inputs_[0] -
                      biquad.a2.f32 * outputs_[0];
    biquad.pR2->f32 = biquad.b2.f32 * inputs_[1] - biquad.a2.f32 * outputs_[1];
}

} // namespace kheper
