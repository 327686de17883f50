"""Puts parts on a skeleton, bakes their occlusion, and writes the model with its clips."""

import subprocess
import tempfile
from collections.abc import Callable
from itertools import pairwise
from math import cos, pi, radians, sin, sqrt
from pathlib import Path
from typing import NamedTuple

import bmesh
import bpy
import numpy as np
from mathutils import Matrix, Vector
from mathutils.bvhtree import BVHTree

from .curves import steps
from .paints import Paint
from .parts import Part
from .posing import Pose, Skeleton, other

Weights = str | Callable[[Vector], dict[str, float]]  # one bone, or the shares of several at each point
FPS = 30
LINEAR = 1  # among Blender's ways to join keys
MODELS = Path(__file__).resolve().parents[3] / "data/models"


class Corner(NamedTuple):
    vertex: int
    normal: tuple[float, float, float]
    paint: Paint


class Model:
    def __init__(self, name: str, skeleton: Skeleton) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        bpy.context.scene.render.fps = FPS
        self.name, self.skeleton, self.mesh = name, skeleton, bmesh.new()
        self.paints: list[Paint] = []
        self.weights: list[dict[str, float]] = []
        self.rig = self._link("rig", bpy.data.armatures.new("rig"))
        bpy.ops.object.mode_set(mode="EDIT")
        bones = self.rig.data.edit_bones
        for bone_name, parent in skeleton.parent.items():
            bone = bones.new(bone_name)
            bone.head, bone.tail, bone.parent = skeleton.head[bone_name], skeleton.tail[bone_name], bones.get(parent)
        bpy.ops.object.mode_set(mode="OBJECT")

    def add(self, weights: Weights, *parts: Part) -> None:
        for part in parts:
            self._add(part, [weights(p) if callable(weights) else {weights: 1} for p in part.points])

    def pair(self, weights: Weights, *parts: Part) -> None:
        """Adds parts on the left, and their mirror images on the right."""
        self.add(weights, *parts)
        for part in parts:
            left = [weights(p) if callable(weights) else {weights: 1} for p in part.points]
            self._add(part.moved(Matrix.Diagonal((-1, 1, 1, 1))), [{other(b): w for b, w in v.items()} for v in left])

    def clip(self, name: str, seconds: float, pose_at: Callable[[float], Pose]) -> None:
        """Name it after its cue. One that repeats must end as it begins."""
        animation = self.rig.animation_data_create()
        action = bpy.data.actions.new(name)
        poses = [pose_at(time) for time in steps(0, seconds, max(round(seconds * FPS), 1))]
        for bone in self.rig.pose.bones:
            rest, parent = bone.bone.matrix_local, self.skeleton.parent[bone.name]
            keys = [(rest.inverted() @ pose[parent].inverted() @ pose[bone.name] @ rest).decompose() for pose in poses]
            for (_, before, _), (_, turn, _) in pairwise(keys):
                turn.make_compatible(before)
            for column, channel in enumerate(("location", "rotation_quaternion", "scale")):
                for index in range(len(keys[0][column])):
                    curve = action.fcurves.new(bone.path_from_id(channel), index=index, action_group=bone.name)
                    curve.keyframe_points.add(len(keys))
                    values = [number for at, key in enumerate(keys) for number in (at, key[column][index])]
                    curve.keyframe_points.foreach_set("co", values)
                    curve.keyframe_points.foreach_set("interpolation", [LINEAR] * len(keys))
        # Blender 3.4 exports a clip only from a track of its own.
        track = animation.nla_tracks.new()
        track.name = name
        track.strips.new(name, 0, action)

    def export(self, scale: float = 1, shade: float = 0.12) -> None:
        """Writes data/models/NAME.glb, `scale` times as large. Parts within `shade` metres darken each other."""
        welded = self._shaded()
        # Blender 3.4 exports corner colours scrambled, so split the vertices and colour those.
        corners: dict[Corner, int] = {}
        faces = [
            [
                corners.setdefault(Corner(loop.vertex_index, loop.normal.to_tuple(3), paint), len(corners))
                for loop in (welded.loops[i] for i in face.loop_indices)
            ]
            for face, paint in zip(welded.polygons, self.paints, strict=False)
        ]
        mesh = bpy.data.meshes.new(self.name)
        mesh.from_pydata([welded.vertices[c.vertex].co for c in corners], [], faces)
        mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
        mesh.use_auto_smooth = True
        mesh.normals_split_custom_set_from_vertices([c.normal for c in corners])
        light = _occlusion(mesh, shade)
        for slot, corner, lit in zip(
            mesh.color_attributes.new("Color", "FLOAT_COLOR", "POINT").data, corners, light, strict=False
        ):
            slot.color = (*corner.paint.linear() * (0.12 + 0.88 * lit), 1)
        finishes = {paint.finish: paint for paint in self.paints}
        for paint in finishes.values():
            mesh.materials.append(_material(paint))
        mesh.polygons.foreach_set("material_index", [list(finishes).index(p.finish) for p in self.paints])
        body = self._link(self.name, mesh)
        groups = {bone: body.vertex_groups.new(name=bone) for bone in self.skeleton.parent}
        for index, corner in enumerate(corners):
            for bone, weight in self.weights[corner.vertex].items():
                groups[bone].add([index], weight, "REPLACE")
        body.modifiers.new("rig", "ARMATURE").object = body.parent = self.rig
        self.rig.scale = (scale,) * 3
        with tempfile.TemporaryDirectory() as folder:
            whole = f"{folder}/whole.glb"
            bpy.ops.export_scene.gltf(filepath=whole, export_texcoords=False, export_force_sampling=False)
            # Whole numbers in place of floats, and no track that never changes, make it a third of the size.
            packed = MODELS / f"{self.name}.glb"
            subprocess.run(["gltfpack", "-i", whole, "-o", packed, "-kn", "-km", "-vp", "13", "-vc", "6"], check=True)

    def _shaded(self) -> bpy.types.Mesh:
        """The parts as one mesh, with normals weighted by face area."""
        mesh = bpy.data.meshes.new("welded")
        self.mesh.to_mesh(mesh)
        mesh.use_auto_smooth, mesh.auto_smooth_angle = True, pi
        thing = self._link("welded", mesh)
        thing.modifiers.new("normals", "WEIGHTED_NORMAL").keep_sharp = True
        mesh = bpy.data.meshes.new_from_object(thing.evaluated_get(bpy.context.evaluated_depsgraph_get()))
        bpy.data.objects.remove(thing)
        mesh.calc_normals_split()
        return mesh

    def _add(self, part: Part, weights: list[dict[str, float]]) -> None:
        verts = [self.mesh.verts.new(p) for p in part.points]
        faces = [self.mesh.faces.new([verts[i] for i in face]) for face, _ in part.faces]
        centre = sum(part.points, Vector()) / len(verts)
        for face in faces:
            face.normal_update()
        inside_out = sum(f.calc_area() * f.normal.dot(f.calc_center_median() - centre) for f in faces) < 0
        for face in faces:
            face.smooth = True
            if inside_out:
                face.normal_flip()
        rounded = {verts[i] for i in part.rounded}
        for edge in {e for face in faces for e in face.edges}:
            edge.smooth = rounded.issuperset(edge.verts) or edge.calc_face_angle(0) < radians(part.crease)
        self.paints += [paint for _, paint in part.faces]
        self.weights += weights

    @staticmethod
    def _link(name: str, data: bpy.types.ID) -> bpy.types.Object:
        thing = bpy.data.objects.new(name, data)
        bpy.context.collection.objects.link(thing)
        bpy.context.view_layer.objects.active = thing
        return thing


def _material(paint: Paint) -> bpy.types.Material:
    material = bpy.data.materials.new(paint.finish.name)
    material.use_nodes = material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (0, 0, 0, 1) if paint.finish.glow else (1, 1, 1, 1)
    inputs["Metallic"].default_value, inputs["Roughness"].default_value = paint.finish.metal, paint.finish.rough
    if paint.finish.glow:
        inputs["Emission"].default_value = (*paint.linear(), 1)
        inputs["Emission Strength"].default_value = paint.finish.glow
    return material


def _occlusion(mesh: bpy.types.Mesh, reach: float, rays: int = 24) -> list[float]:
    """How open each vertex is, from 0 to 1. Rays start inside its faces, as the vertex itself is often buried."""
    tree = BVHTree.FromPolygons([v.co for v in mesh.vertices], [f.vertices for f in mesh.polygons])
    fan = [
        Vector((sqrt(s) * cos(i * 2.39996), sqrt(s) * sin(i * 2.39996), sqrt(1 - s)))
        for i, s in enumerate(steps(0.02, 0.9, rays - 1))
    ]
    sums = np.zeros((len(mesh.vertices), 2))
    for face in mesh.polygons:
        turn = face.normal.to_track_quat("Z", "Y")
        directions = [turn @ ray for ray in fan]
        for vertex in face.vertices:
            start = mesh.vertices[vertex].co.lerp(face.center, 0.35) + face.normal * 0.002
            lit = sum(tree.ray_cast(start, d, reach)[0] is None for d in directions) / rays
            sums[vertex] += np.array((lit, 1)) * (lit + 0.05)
    return list(sums[:, 0] / sums[:, 1])
