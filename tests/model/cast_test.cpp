// The game's own models.
#include "present/figures.hpp"
#include "support/scenario.hpp"
#include "support/small_gltf.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace kheper {
namespace {

const ModelLibrary& cast() {
    static const ModelLibrary library;
    return library;
}

/// Those whose models come from Blender.
std::vector<BodyDef> sculpted_bodies() {
    std::vector<BodyDef> bodies = shipped_defs()->table<BodyDef>().defs;
    std::erase_if(bodies, [](const BodyDef& body) { return (*shipped_defs())[body.model].file.empty(); });
    return bodies;
}

} // namespace

TEST(Cast, EveryModelIsReadAndHasSimplerMeshesAndPieces) {
    for (const ModelDef& def : shipped_defs()->table<ModelDef>().defs) {
        const std::shared_ptr<const Model> model = cast().get(def);
        const std::vector<ModelMesh::Detail>& details = model->mesh.details;
        ASSERT_FALSE(details.empty()) << def.name;
        EXPECT_LE(details.front().index_count, 3 * 13'000) << def.name;
        EXPECT_LE(details.back().index_count, 3 * 1'000) << def.name;
        EXPECT_THAT(model->pieces.size(), testing::AllOf(testing::Ge(2), testing::Le(32))) << def.name;
    }
}

TEST(Cast, EachBodyFillsItsBoxAndHasAClipForAllThatItDoes) {
    ASSERT_FALSE(sculpted_bodies().empty());
    for (const BodyDef& body : sculpted_bodies()) {
        const Model& model = *cast().get((*shipped_defs())[body.model]);
        const Box stood = bounds_in(model, pose_for(model, Cue::idle, 0));
        EXPECT_THAT(stood.max.z / body.moves.size.height, testing::AllOf(testing::Gt(0.8), testing::Lt(1.75)))
            << body.name;
        std::vector cues{Cue::idle, Cue::flinch, Cue::stagger, Cue::taken, Cue::left};
        if (body.moves.run.speed > 0 && !model.answers_to(Cue::fly)) {
            cues.insert(cues.end(), {Cue::run, Cue::strafe, Cue::jump, Cue::dash, Cue::slide});
        }
        for (const auto& [slot, is_there] : {std::pair{WeaponSlot::gun, bool(body.gun)},
                                             {WeaponSlot::melee, bool(body.melee)},
                                             {WeaponSlot::ability, bool(body.ability)},
                                             {WeaponSlot::ability2, bool(body.ability2)}}) {
            if (is_there) {
                cues.insert(cues.end(), {cue_for(Cue::windup, slot), cue_for(Cue::attack, slot)});
            }
        }
        for (const Cue cue : cues) {
            EXPECT_TRUE(model.answers_to(cue)) << body.name << " " << name_of(cue);
        }
    }
}

TEST(Cast, AModCanAddPartsToTheBonesThatTheFirstReleaseHad) {
    const Sandbox mod;
    const std::map<std::string, std::vector<std::string>> released{
        {"medjay", {"hips", "thigh", "shin", "chest", "head", "arms", "gun"}},
        {"scarab", {"shell", "mandibles", "fore_femur", "hind_tibia"}},
        {"sphinx", {"body", "neck", "head"}},
        {"rifle", {"frame"}},
        {"medjay_hands", {"right"}}};
    for (const auto& [name, bones] : released) {
        std::string text = "extends = '" + name + "'\n";
        for (const std::string& bone : bones) {
            text += fmt::format(
                "bones.on_{0} = {{ parent = '{0}', parts = [{{ at = [0, 0, 200], size = [2, 2, 2] }}] }}\n", bone);
        }
        mod.write("models/" + name + ".toml", text);
    }
    const std::shared_ptr<const Defs> defs = mod.defs_over_shipped();
    for (const auto& [name, bones] : released) {
        const Model model = build_model((*defs)[defs->table<ModelDef>().find(name)]);
        EXPECT_NEAR(model.bounds.max.z, 201, 0.01) << name;
        EXPECT_GT(model.mesh.details.front().index_count, 3 * 900) << name << " keeps its own mesh";
    }
}

TEST(Cast, ASketchOfTheSameNameTakesAModelsPlace) {
    const Sandbox mod;
    mod.write("models/medjay.toml", "bones.box.parts = [{ at = [0, 0, 5], size = [10, 10, 10] }]");
    const std::shared_ptr<const Defs> defs = mod.defs_over_shipped();
    EXPECT_NEAR(build_model((*defs)[defs->table<ModelDef>().find("medjay")]).bounds.max.z, 10, 0.01);
}

TEST(Animator, AWindUpIsStruckWithinAFifthOfASecondHeldAndLetGoWithoutAJump) {
    const Model& model = *cast().get((*shipped_defs())[shipped_body("medjay").model]);
    Animator animator(model, 0);
    Box last = bounds_in(model, {.layers = animator.layers()});
    const auto after = [&](double seconds, std::optional<Cue> held) {
        for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) {
            animator.follow({.is_ready = true}, held);
            const Box now = bounds_in(model, {.layers = animator.layers()});
            EXPECT_LT(distance(now.max, last.max) + distance(now.min, last.min), 12);
            last = now;
        }
        return last;
    };
    const Box ready = after(0.5, std::nullopt);
    EXPECT_GT(distance(after(0.2, Cue::windup_gun).size(), ready.size()), 8);
    const Box held = after(1, Cue::windup_gun);
    EXPECT_LT(distance(held.size(), bounds_in(model, pose_for(model, Cue::windup_gun, 1)).size()), 0.5);
    EXPECT_LT(distance(after(0.5, std::nullopt).size(), ready.size()), 4);
}

} // namespace kheper
