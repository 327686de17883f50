// To add a kind of effect, write its file in this folder and name it here.
#pragma once

#include "defs/defs.hpp"

namespace kheper {

extern const EffectKind blast_effect;
extern const EffectKind blink_effect;
extern const EffectKind charm_effect;
extern const EffectKind damage_effect;
extern const EffectKind fire_effect;
extern const EffectKind grapple_effect;
extern const EffectKind haste_effect;
extern const EffectKind heal_effect;
extern const EffectKind mend_effect;
extern const EffectKind push_effect;
extern const EffectKind summon_effect;
extern const EffectKind ward_effect;

inline EffectKinds effect_kinds() {
    static const std::array kinds{blast_effect, blink_effect,   charm_effect,  damage_effect,
                                  fire_effect,  grapple_effect, haste_effect,  heal_effect,
                                  mend_effect,  push_effect,    summon_effect, ward_effect};
    return kinds;
}

inline Result<Defs> load_defs(const DataFolders& folders, const Drafts& drafts = {}) {
    return read_defs(folders, effect_kinds(), drafts);
}

} // namespace kheper
