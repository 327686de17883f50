"""A long robe for a `Biped`, which stretches round both legs wherever they go.

    RIG = Biped(JOINTS, Style(stride=0.7, weight=0.6), robe_bones(JOINTS))    # eight more bones
    ROBE = Robe(RIG, [(0.14, 0.29, 0.23, 0.26, 0), (0.55, 0.22, 0.18, 0.17, 0.02), (1.12, 0.11, 0.09, 0.08, 0)])
    model.add(ROBE.weights, ROBE.skirt(CLOTH, FOLD, GOLD, LINING), plate(ROBE.surface, ...))
    RIG.bake(model, clips, ROBE.drape)

Model no leg above the middle of the shin: it is never seen. A short, low stride suits it best.
"""

from math import cos, hypot, radians, sin, tanh

from mathutils import Matrix, Quaternion, Vector

from forge.curves import UP, Point, Rows, above, hull, ramp, steps
from forge.paints import Paint
from forge.parts import Part, solid
from forge.posing import Pose, turned

from ._biped import Biped, Controls, Joints

QUARTERS = {"front": Vector((0, -1, 0)), "back": Vector((0, 1, 0)), "left": Vector((1, 0, 0)),
            "right": Vector((-1, 0, 0))}
# Each ring of four bones: the limb that it follows, how far down that it lies, and its share of the limb's turn.
RINGS = {"lap": ("thigh", 1.0, 0.6), "hem": ("shin", 0.8, 0.45)}


def robe_bones(joints: Joints) -> dict[str, tuple[str, Point, Point]]:
    heights = {"lap": joints.knee[2], "hem": joints.ankle[2]}
    return {f"{ring}_{quarter}": ("hips", (0, 0, z), (0, 0, z + 0.1)) for ring, z in heights.items()
            for quarter in QUARTERS}


class Robe:
    def __init__(self, rig: Biped, rows: Rows) -> None:
        """`rows` are a `hull`'s, from the hem up to the waist."""
        self.rig, self.surface = rig, hull(Matrix(), rows, 2.3)
        self.hem, self.waist = rows[0][0], rows[-1][0]

    def skirt(self, cloth: Paint, fold: Paint, border: Paint, lining: Paint, pleats: int = 14,
              points: float = 0.07) -> Part:
        """One pleated solid. Each pleat's ridge hangs `points` metres lower than its folds."""

        def ring(drop: float, rise: float = 0, lift: float = 0) -> list[Vector]:
            result = []
            for i, angle in enumerate(steps(0, 360, pleats * 2)[:-1]):
                hem = self.hem + points * (i % 2) + rise
                depth = (0.003 + 0.022 * drop) * (1 - 2 * (i % 2)) / 2
                result.append(above(self.surface, angle, self.waist + (hem - self.waist) * drop, lift + depth))
            return result

        rings = [*[ring(drop, 0.06) for drop in steps(0, 1, 7)], ring(1, 0, 0.003), ring(0.7, 0, -0.09)]
        return solid(rings, lambda row, i: (*[fold if i % 2 else cloth] * 7, border, lining)[row], 32, lining)

    def weights(self, p: Vector) -> dict[str, float]:
        """For the skirt, and for anything that lies on it."""
        hip, knee = self.rig.joints.hip[2], self.rig.joints.knee[2]
        loose = min(1, max(0, (hip + 0.05 - p.z) / (hip - knee)))
        low = min(1, max(0, (knee - p.z) / (knee - self.hem - 0.04)))
        across = (p.x / (hypot(p.x, p.y) or 1)) ** 2
        quarters = {"left" if p.x > 0 else "right": across, "back" if p.y > 0 else "front": 1 - across}
        shares = {f"{ring}_{quarter}": a * b for ring, a in (("lap", loose * (1 - low)), ("hem", low))
                  for quarter, b in quarters.items()}
        return {bone: share for bone, share in (shares | {"hips": 1 - loose}).items() if share > 0.001}

    def _pushed(self, p: Pose, ring: str, out: Vector) -> tuple[Vector, Vector, Matrix]:
        """Of whichever leg is further `out`: where it meets the ring at rest, where it does now, and its turn."""
        bones, (limb, down, follow) = self.rig.bones, RINGS[ring]
        legs = [f"{limb}.{side}" for side in "LR"]
        rest = [bones.head[leg] + bones.span(leg) * down for leg in legs]
        now = [p[leg] @ at for leg, at in zip(legs, rest, strict=True)]
        turns = [bones.span(leg).rotation_difference(p[leg].to_3x3() @ bones.span(leg)) for leg in legs]
        share = 0.5 + 0.5 * tanh((now[1] - now[0]).dot(out) / 0.09)
        turn = Quaternion().slerp(turns[0].slerp(turns[1], share), follow).to_matrix().to_4x4()
        return rest[0].lerp(rest[1], share), now[0].lerp(now[1], share), turn

    def drape(self, p: Pose, c: Controls) -> None:
        """Each quarter of the cloth goes with whichever leg is further out that way."""
        blown, aside, flutter = c["wind"]
        hips = p["hips"] @ self.rig.bones.head["hips"] - self.rig.bones.head["hips"]
        for quarter, out in QUARTERS.items():
            (knee, lap, lap_turn), (ankle, hem, hem_turn) = (self._pushed(p, ring, out) for ring in RINGS)
            trail = radians(max(0, blown + 9 * flutter)) * (1 + out.y) / 2
            hem += Vector((-0.3 * sin(radians(aside)), 0.24 * sin(trail), 0.2 * (1 - cos(trail))))
            hem_turn = turned((8 * flutter * out.y, 5 * flutter * out.x, 0)) @ hem_turn
            # Cloth hangs from a knee and is drawn taut by a heel: it never follows the hollow of a leg.
            hem += out * max(0, (hips.lerp(lap - knee, 0.7) - (hem - ankle)).dot(out))
            taut = hips.lerp(hem - ankle, 0.5)
            slack = ramp((taut - (lap - knee)).dot(out), 0, 0.08)
            lap, lap_turn = lap.lerp(knee + taut, slack), lap_turn.lerp(hem_turn, slack)
            for ring, rest, now, turn in (("lap", knee, lap, lap_turn), ("hem", ankle, hem, hem_turn)):
                move = Matrix.Translation(now) @ turn @ Matrix.Translation(-rest)
                edge = move @ (out * 0.25 + UP * (self.hem if ring == "hem" else rest.z))
                p.moves[f"{ring}_{quarter}"] = Matrix.Translation(UP * max(0, 0.02 - edge.z)) @ move
