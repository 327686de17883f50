#include "present/look/model_library.hpp"
#include "support/small_gltf.hpp"

#include <gmock/gmock.h>

namespace kheper {
namespace {

Model model_in(const Sandbox& mod, const std::string& name) {
    const std::shared_ptr<const Defs> defs = mod.defs_over_shipped();
    return build_model((*defs)[defs->table<ModelDef>().find(name)]);
}

} // namespace

TEST(Gltf, AMetreIs32UnitsAndAClipBendsTheSkinTheWayThatItFaces) {
    const Model model = or_throw(SmallGltf().built());
    EXPECT_LT(distance(model.bounds.min, Vec3{0, -16, 0}) + distance(model.bounds.max, Vec3{0, 16, 32}), 1e-3);
    EXPECT_NEAR(model.answer_to(Cue::run).seconds, 1, 1e-6);
    EXPECT_LT(distance(bounds_in(model, pose_for(model, Cue::run, 1)).max, Vec3{16, 16, 16}), 0.01);
    Pose half = pose_for(model, Cue::run, 1);
    half.layers.front().weight = 0.5;
    EXPECT_NEAR(bounds_in(model, half).max.x, 16 * std::sqrt(0.5), 0.01);
}

TEST(Gltf, ItsTomlScalesItTurnsItCastsItsClipsAndAddsParts) {
    const Sandbox mod;
    SmallGltf().write_to(mod);
    mod.write("models/flag.toml", "scale = 2\nturn = 90\nclips.windup = { name = 'Run_Armature', speed = 4 }");
    const Model turned = model_in(mod, "flag");
    EXPECT_LT(distance(turned.bounds.max, Vec3{32, 0, 64}), 1e-3);
    EXPECT_NEAR(turned.answer_to(Cue::windup_melee).seconds, 0.25, 1e-6);

    mod.write("models/flag.toml", "");
    mod.write("models/tall.toml", "extends = 'flag'\nbones.top.parts = [{ at = [0, 0, 46], size = [4, 4, 4] }]");
    const Model tall = model_in(mod, "tall");
    EXPECT_NEAR(bounds_in(tall, pose_for(tall, Cue::run, 1)).max.x, 32, 0.01) << "the part bows with the bone";

    mod.write("models/flag.toml", "clips.run.name = 'Run_Armatur'");
    EXPECT_THAT(catching([&] { model_in(mod, "flag"); }).error().text(),
                testing::HasSubstr("nearest is 'Run_Armature'"));
    mod.write("models/flag.toml", "clips.rnu.speed = 2");
    EXPECT_THAT(mod.load_over("data").error().text(),
                testing::HasSubstr("flag.toml:1: 'clips' has an unknown cue 'rnu'"));
}

TEST(Gltf, AFileThatCannotBeUsedIsNamedWithItsCause) {
    using Json = nlohmann::json;
    const std::vector<std::tuple<std::string, Json, std::string>> faults{
        {"/asset/version", "1.0", "is not glTF 2.0"},
        {"/extensionsRequired/0", "KHR_draco_mesh_compression", "needs the extension 'KHR_draco_mesh_compression'"},
        {"/buffers/0/uri", "gone.bin", "needs 'gone.bin', which"},
        {"/buffers/0/uri", "../flag.bin", "outside its own folder"},
        {"/buffers/0/uri", "/flag.bin", "outside its own folder"},
        {"/accessors/1/count", 5, "runs past the end"},
        {"/accessors/1/count", 2'000'000'000, "is too large"},
        {"/bufferViews/1/byteLength", 99999, "runs past the end"},
        {"/nodes/2/children/0", 1, "is in its scene twice"},
        {"/nodes/1/scale", Json{1e5, 1e5, 1e5}, "more than 512 metres"},
        {"/nodes/0/mesh", 7, "has no mesh 7"},
        {"/skins/0/joints", Json::array({1}), "a bone that its skin does not have"},
        {"/meshes/0/primitives/0/mode", 0, "has no triangles"},
        {"/animations/0/samplers/0/output", 1, "do not match their times"},
        {"/extras", Json::parse(std::string(99, '[') + std::string(99, ']')), "nested"},
    };
    for (const auto& [where, value, cause] : faults) {
        SmallGltf file;
        file.json[Json::json_pointer(where)] = value;
        const Result<Model> model = file.built();
        ASSERT_FALSE(model) << where;
        EXPECT_THAT(model.error().text(), testing::AllOf(testing::HasSubstr("flag.gltf: "), testing::HasSubstr(cause)));
    }
}

TEST(Gltf, NoNumberInAFileCanCrashIt) {
    const Sandbox mod;
    const SmallGltf sound;
    const nlohmann::json leaves = sound.json.flatten();
    for (const auto& [where, value] : leaves.items()) {
        for (const nlohmann::json& number : nlohmann::json::parse("[-1, 0, 1, 3, 5121, 4294967295, 1e30]")) {
            SmallGltf file = sound;
            file.json[nlohmann::json::json_pointer(where)] = number;
            if (const Result<Model> model = value.is_number() ? file.built(mod) : std::unexpected(Error{})) {
                EXPECT_TRUE(std::isfinite(length(bounds_in(*model, pose_for(*model, Cue::run, 0.5)).size()))) << where;
            }
        }
    }
}

TEST(Gltf, ASavedFileIsReadAgainAndAnUntouchedOneIsNot) {
    const Sandbox mod;
    SmallGltf file;
    file.write_to(mod);
    const ModelDef def{.name = "flag", .file = mod.path() / "models/flag.gltf"};
    const ModelLibrary library;
    const std::shared_ptr<const Model> first = library.get(def);
    EXPECT_EQ(library.get(def), first);
    file.json["nodes"][1]["translation"] = {0, 1, 0};
    file.write_to(mod);
    EXPECT_NEAR(library.get(def)->bounds.max.z, 64, 1e-3);
}

TEST(Gltf, CheckNamesABrokenModelAndOneInTheWrongPlace) {
    const Sandbox here;
    here.write("mine/models/a.glb", "solid cube");
    here.write("mine/models/b.fbx", "");
    here.write("mine/models/d.toml", "scale = 0");
    here.write("mine/bodies/c.glb", "");
    const Sandbox::Ran ran = here.shell("kheper check mine");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, testing::AllOf(testing::HasSubstr("a.glb: is not glTF"),
                                        testing::HasSubstr("b.fbx: warning: is not read"),
                                        testing::HasSubstr("c.glb: warning: is not read")));
}

} // namespace kheper
