#include "model/gltf/clips.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

constexpr std::size_t most_keys = 2'000'000; // In the file, and once sampled: 80 MB.

struct Channel {
    enum class Path : std::uint8_t { shift, turn, scale };

    int track = 0;
    Path path = Path::shift;
    std::vector<glm::vec4> times;
    std::vector<glm::vec4> values;
    bool steps = false;
    bool is_spline = false; ///< Each value comes between its two tangents.

    [[nodiscard]] glm::vec4 value(std::size_t key) const { return values[is_spline ? 3 * key + 1 : key]; }

    [[nodiscard]] glm::vec4 at(float time) const {
        const std::size_t next =
            std::ranges::upper_bound(times, time, {}, [](const glm::vec4& each) { return each.x; }) - times.begin();
        if (next == 0 || next == times.size() || steps) {
            return value(std::max<std::size_t>(next, 1) - 1);
        }
        const float span = times[next].x - times[next - 1].x;
        const float t = (time - times[next - 1].x) / span;
        const glm::vec4 from = value(next - 1);
        const glm::vec4 to = value(next);
        if (is_spline) {
            return glm::mix(from, to, t * t * (3 - 2 * t)) +
                   (values[3 * next - 1] * (1 - t) - values[3 * next] * t) * (span * t * (1 - t));
        }
        if (path == Path::turn) {
            const glm::quat turn =
                glm::slerp(glm::quat{from.w, from.x, from.y, from.z}, glm::quat{to.w, to.x, to.y, to.z}, t);
            return {turn.x, turn.y, turn.z, turn.w};
        }
        return glm::mix(from, to, t);
    }

    void set(Transform& transform, float time) const {
        const glm::vec4 now = at(time);
        if (path == Path::turn) {
            transform.turn = glm::normalize(glm::quat{now.w, now.x, now.y, now.z});
        } else {
            (path == Path::shift ? transform.shift : transform.scale) = glm::clamp(now, -1e6F, 1e6F);
        }
    }
};

class ClipReader {
public:
    ClipReader(const GltfDocument& gltf, const GltfNodes& nodes) : gltf_(gltf), nodes_(nodes) {}

    ModelClip read(const tinygltf::Animation& animation) {
        const std::vector<Channel> channels = channels_of(animation);
        // Blender's first frame is 1, so its clips do not begin at 0.
        float start = channels.empty() ? 0 : channels.front().times.front().x;
        float end = start;
        for (const Channel& channel : channels) {
            start = std::min(start, channel.times.front().x);
            end = std::max(end, channel.times.back().x);
        }
        if (end - start > 600) {
            gltf_.refuse("is too large: the clip " + in_quotes(animation.name) + " lasts more than 10 minutes");
        }
        ModelClip clip{.name = animation.name,
                       .seconds = end - start,
                       .frame_count =
                           static_cast<int>(std::ceil((end - start) * ModelClip::frames_a_second - 0.01)) + 1};
        const auto frames = static_cast<std::size_t>(clip.frame_count);
        count_keys(frames * std::max<std::size_t>(nodes_.skeleton.track_count, channels.size() / 3));
        for (const Joint& joint : nodes_.skeleton.joints) {
            clip.keys.insert(clip.keys.end(), joint.track >= 0 ? frames : 0, joint.rest);
        }
        for (const Channel& channel : channels) {
            for (std::size_t frame = 0; frame < frames; ++frame) {
                const float share =
                    static_cast<float>(frame) / static_cast<float>(std::max<std::size_t>(frames - 1, 1));
                channel.set(clip.keys[channel.track * frames + frame], glm::mix(start, end, share));
            }
        }
        return clip;
    }

private:
    void count_keys(std::size_t more) {
        if (keys_ += more; keys_ > most_keys) {
            gltf_.refuse("is too large: its clips have more than two million keys");
        }
    }

    std::vector<Channel> channels_of(const tinygltf::Animation& animation) {
        std::vector<Channel> channels;
        for (const tinygltf::AnimationChannel& given : animation.channels) {
            constexpr auto paths = std::to_array<std::string_view>({"translation", "rotation", "scale"});
            const auto path = std::distance(paths.begin(), std::ranges::find(paths, given.target_path));
            if (path == std::ssize(paths) || given.target_node < 0) {
                continue;
            }
            const GltfNodes::Node& node = gltf_.at(nodes_.all, given.target_node, "node");
            if (!node.is_joint || nodes_.skeleton.joints[node.joint].track < 0) {
                continue;
            }
            const tinygltf::AnimationSampler& sampler = gltf_.at(animation.samplers, given.sampler, "sampler");
            const Channel& channel = channels.emplace_back(
                Channel{nodes_.skeleton.joints[node.joint].track, static_cast<Channel::Path>(path),
                        gltf_.items_of(sampler.input), gltf_.items_of(sampler.output), sampler.interpolation == "STEP",
                        sampler.interpolation == "CUBICSPLINE"});
            count_keys(channel.values.size() / 3);
            if (channel.times.empty() || channel.values.size() != channel.times.size() * (channel.is_spline ? 3 : 1) ||
                !std::ranges::is_sorted(channel.times, {}, [](const glm::vec4& time) { return time.x; })) {
                gltf_.refuse("is damaged: the keys of the clip " + in_quotes(animation.name) +
                             " do not match their times");
            }
        }
        return channels;
    }

    const GltfDocument& gltf_;
    const GltfNodes& nodes_;
    std::size_t keys_ = 0;
};

} // namespace

std::vector<ModelClip> clips_of(const GltfDocument& gltf, const GltfNodes& nodes) {
    ClipReader reader(gltf, nodes);
    std::vector<ModelClip> clips;
    for (const tinygltf::Animation& animation : gltf->animations) {
        ModelClip& clip = clips.emplace_back(reader.read(animation));
        clip.name = clip.name.empty() ? std::to_string(clips.size()) : clip.name;
    }
    return clips;
}

} // namespace kheper
