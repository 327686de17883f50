"""The quarry's heights and places."""

RIM = 480
BENCHES = (176, 456, 736)
MELT = 680
ISLAND = 806
HALL = 856
AXIS = 3000  # The obelisk lies along this y.
FOOT, NECK = 4900, 1000  # And between these x.
STAGES = (3200, 1650)  # Where each level deck on it begins.
STAGE_HEIGHT = 260
CEILING = 4200

FIRST_WALL = (0, 1400, 0)
HONEYCOMB = (5200, 5100, HALL)
FUSE_WALL = (6950, 1400, HALL)
FUSE = (6950, 3200, HALL)
GUNNER = (0, 3120, BENCHES[0])
MASON = (-640, 2950, BENCHES[0])
QUAY_GUNNER = (1480, 4500, BENCHES[2])
QUAY_MASON = (1480, 5700, BENCHES[2])
WALL_GUNNER = (5120, 5560, HALL)
LEDGE_GUNNER = (6720, 2650, HALL)
SPINE_GUNNER = (3500, AXIS + 170, 1424)
DECKS = ((-700, 3650, 640), (-700, 4500, 900), (2330, 5560, 940), (3180, 5560, 1040))


def spine(x: int) -> int:
    """The height of the obelisk's upper face."""
    return HALL + (FOOT - x) * 2 // 5
