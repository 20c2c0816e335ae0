"""Buildings and wayside sights, about 13 wide and 12 high, standing on the origin."""

from generator.drawing.maps.marks import (
    Glyph,
    arch,
    black,
    block,
    cut,
    fine,
    heavy,
    line,
    moved,
    raised,
    rectangle,
    repeated,
    ring,
    shade,
    solid,
    white,
)
from generator.drawing.maps.scenery import (
    BROKEN_WALL,
    COLUMN,
    COTTAGE,
    CROSS,
    DEAD_TREE,
    FIR,
    FIRE,
    HEADSTONE,
    LOGS,
    OAK,
    POPLAR,
    REEDS,
    RICK,
    ROCK,
    SKULL,
    SMOKE,
    SPIRE,
    TENT,
    TOWN_HOUSE,
    TUFT,
    house,
)

_WINDOW = [black(arch(0, 0, 0.7, 1.3))]
_RIPPLE = [fine("-1.5,0 -0.75,-0.4 0,0 0.75,-0.4 1.5,0")]
_FLAG = [line("0,0 0,-2.6"), black("0,-2.6 2.2,-2.1 0,-1.4")]


def _tower(width: float, height: float) -> Glyph:
    half, top = width / 2, -height
    teeth = [block(x, top - 1.2, width / 4.5, 0.9) for x in (-half, 0, half)]
    return [
        solid(rectangle(-half, top, half, 0), teeth, block(0, top - 0.4, width * 1.22, 0.9)),
        shade(f"{half * 0.35},0 {half * 0.35},{top} {half},{top} {half},0", gap=0.45),
        *moved(_WINDOW, -half * 0.2, top * 0.62),
    ]


def _grating(x: float, width: float, height: float) -> Glyph:
    bars = "; ".join(
        f"{x + width * share},0 {x + width * share},{-height}" for share in (-0.25, 0, 0.25)
    )
    rail = f"{x - width / 2},{-height * 0.45} {x + width / 2},{-height * 0.45}"
    return [black(arch(x, 0, width, height)), cut(bars, rail), line(arch(x, 0, width, height))]


MILESTONE = [
    raised(arch(0, 0, 4.2, 6.4)),
    line("-1,-4.6 -1,-3; 0,-4.6 0.5,-3 1,-4.6; -1.2,-2 1.2,-2; -4,0.2 4,0.2"),
    *repeated(TUFT, "-3.2,0 3.5,0"),
]
STATUE = [
    solid(block(0, -0.4, 5.4, 0.8), block(0, -2.3, 3.4, 3), block(0, -4.1, 4.4, 0.7)),
    shade("0.6,-0.8 0.6,-3.8 1.7,-3.8 1.7,-0.8", gap=0.45),
    black("-1.4,-4.4 -0.8,-7.4 -1.3,-9.2 0,-9.8 1,-9.4 2.4,-11 2.8,-10.6 1,-8.2 1.4,-4.4"),
    black(ring(-0.1, -10.5, 0.75)),
    cut("-0.5,-8.8 0.3,-7 0.5,-4.9; -0.3,-7 -0.5,-4.9"),
]
CAIRN = [
    *moved(ROCK, 0.1, -4.9, 0.9),
    *repeated(ROCK, "-0.9,-3.4 1.2,-3.2", 1.05),
    *repeated(ROCK, "-1.8,-1.7 1.7,-1.6", 1.15),
    *repeated(ROCK, "-3.6,0 0,0.2 3.6,0", 1.15),
]
WELL = [
    heavy("-2.4,-2.6 -2.4,-7; 2.4,-2.6 2.4,-7"),
    solid(rectangle(-3, -2.8, 3, 0), block(0, -4, 1.1, 1.1)),
    black("-4,-6.6 -2,-9.2 2,-9.2 4,-6.6; 2,0 2,-2.8 3,-2.8 3,0"),
    cut("-3,-7.4 3,-7.4; -2.3,-8.3 2.3,-8.3"),
    fine("-3,-1.4 3,-1.4; -1.5,0 -1.5,-1.4; 0.8,0 0.8,-1.4; -0.4,-1.4 -0.4,-2.8; 0,-5.8 0,-4.6"),
    line("-2.4,-5.8 3.5,-5.8 3.5,-4.8 4.3,-4.8"),
]
POND = [
    solid("~-7.5,-2 -3,-5.4 3,-4.6 7.5,-3.4 5,0.5 -3,0.4"),
    fine("-3.5,-3.8 2,-3.8; -5,-3.1 -1,-3.1; 1,-3.1 5,-3.1; -3,-2.3 3,-2.3; -4.5,-1.5 -2,-1.5"),
    fine("0,-1.5 4.6,-1.5; -2.5,-0.7 2.5,-0.7"),
    *repeated(REEDS, "-5.4,-4 4,-4.8 6.2,-0.2", 1.2),
]
LIGHTHOUSE = [
    solid("-2.1,0 -1.2,-8 1.2,-8 2.1,0", block(0, -9.2, 1.7, 1.8)),
    black("-1.8,-2.4 -1.65,-3.9 1.65,-4.5 1.8,-3; -1.5,-5.4 -1.35,-6.8 1.3,-7.4 1.45,-6"),
    black("-1.4,-10 0,-11.6 1.4,-10", block(0, -8.2, 3.4, 0.5), arch(0, 0, 1, 1.7)),
    fine("1.8,-9.4 5.6,-10.6; 1.8,-9.1 6,-8.8; -1.8,-9.4 -5.6,-10.6; -1.8,-9.1 -6,-8.8"),
    *repeated(ROCK, "-3.2,0.3 3.2,0.3"),
]
CHAPEL = [*house(9, 3.8, 3.6), *moved(CROSS, -2.45, -7.4), *moved(POPLAR, 5.8, 0.3)]
WINDMILL = [
    solid("-2.6,0 -1.5,-6.6 1.5,-6.6 2.6,0"),
    shade("0.9,0 0.6,-6.6 1.5,-6.6 2.6,0", gap=0.45),
    black("-1.9,-6.5 0,-8.8 1.9,-6.5", arch(-0.4, 0, 1.2, 2.1)),
    *repeated(
        [
            solid("1.3,0 5.6,0 5.6,1.4 1.3,1.1"),
            fine("2.4,0 2.4,1.2; 3.5,0 3.5,1.3; 4.6,0 4.6,1.3"),
            line("0,0 5.8,0"),
        ],
        "0,-7 0,-7 0,-7 0,-7",
        1,
        (0.6, 2.17, 3.74, 5.31),
    ),
]
LAIR = [
    solid("-6.5,0 -5.4,-3.6 -3.4,-4.8 -2,-7.4 1.2,-7.8 3,-5.8 5,-4.8 6.5,0"),
    shade("3,0 2.4,-5 3,-5.8 5,-4.8 6.5,0", 1.2),
    black("-3,0 -2.6,-3 -1.6,-4.6 -1,-3.7 -0.4,-5.1 0.8,-4.4 1.9,-2.6 2.2,0"),
    white("-1.4,-2.5 -0.6,-2.2 -1.2,-1.9; 0.9,-2.5 0.1,-2.2 0.7,-1.9"),
    fine("-3.4,-4.8 -4,-2.4; -2,-7.4 -1.2,-5.8; 1.2,-7.8 0.8,-6"),
]
WATERFALL = [
    solid("-6,-1 -5.4,-7.6 -2,-9 2,-8.6 5,-7.8 6,-1"),
    black("-3.4,-1 -3,-8.5 -1.6,-8.9 -1.9,-1; 1.9,-1 1.5,-8.6 3.4,-8.2 4.2,-1"),
    solid(ring(0, -0.8, 5.4, 1.4)),
    white(block(0, -2, 3.4, 1.4)),
    fine("-0.9,-8.6 -1.1,-3; 0,-7.6 0,-1.8; 0.8,-8.5 1,-3.4; -5.6,-5 -3.4,-5.6; 3.8,-4.6 5.5,-4"),
    *repeated(_RIPPLE, "-2,-0.6 2,-0.4"),
]
FIELDS = [
    solid("-6.8,0 -4.4,-4.6 5.2,-4.6 6.8,0"),
    shade("-6.8,0 -4.4,-4.6 0,-4.6 -0.6,0", -1.1, 0.8),
    shade("-0.6,0 0,-4.6 5.2,-4.6 6.8,0", 0, 0.8),
    *repeated(RICK, "-2.4,-4.2 2.8,-3.8", (1, 1.25)),
]
SIGNPOST = [
    black(rectangle(-0.35, -9.4, 0.35, 0)),
    raised("-1,-8.8 3.6,-8.8 4.8,-7.9 3.6,-7 -1,-7; 1,-6.2 -3.6,-5.8 -4.7,-4.8 -3.4,-4.1 1,-4.5"),
    fine("0,-7.9 3,-7.9; -2.9,-5 0.2,-5.3; -3.5,0.2 3.5,0.2"),
    *repeated(TUFT, "-1.8,0 2,0"),
]
RUIN = [*moved(BROKEN_WALL, -1.4, 0, 1.65), *moved(COLUMN, 4.8, 0, 1.6)]
BRIDGE = [
    solid("-6.6,-1 -6.6,-3.4 -2.4,-5.8 2.4,-5.8 6.6,-3.4 6.6,-1"),
    black(arch(0, -1, 4, 3.2), arch(-4.2, -1, 2, 1.8), arch(4.2, -1, 2, 1.8)),
    fine("-6.6,-2.7 -2.3,-5 2.3,-5 6.6,-2.7"),
    *repeated(_RIPPLE, "-3.6,0 0,0.2 3.6,0"),
]
VILLAGE = [*moved(SPIRE, 0.4, -1.8), *repeated(COTTAGE, "-4,-0.2 3.9,0.3", 0.95)]
TOWN = [*moved(SPIRE, 1.2, -1.8), *repeated(TOWN_HOUSE, "-4.6,0 -0.8,0.4 4.6,0.2", (1.1, 0.85, 1))]
GATE = [
    solid(rectangle(-3, -6, 3, 0)),
    *repeated(_tower(2.8, 7.6), "-4,0 4,0"),
    black("-2.6,-6 0,-9 2.6,-6"),
    *_grating(0, 3.2, 4.6),
    *moved(_FLAG, 0, -8.8),
]
LYCH_GATE = [
    heavy("-2.8,0 -2.8,-5; 2.8,0 2.8,-5; -2.8,-3.6 -1.5,-5; 2.8,-3.6 1.5,-5"),
    black("-4.6,-4.7 0,-9 4.6,-4.7"),
    cut("-2.7,-5.4 0,-7.9 2.7,-5.4 -2.7,-5.4; 0,-7.9 0,-5.4"),
    line("-2.8,-2.3 2.8,-2.3; -2.8,-0.5 2.8,-0.5; 0,-2.6 0,0; -2.8,-0.5 0,-2.3 2.8,-0.5"),
    solid(rectangle(-6.4, -2, -3.1, 0), rectangle(3.1, -2, 6.4, 0)),
    fine("-6.4,-1 -3.1,-1; 3.1,-1 6.4,-1; -4.7,-2 -4.7,-1; 4.7,-1 4.7,0"),
]
TOMB = [
    solid(rectangle(-3.8, -5.2, 3.8, 0), "-4.6,-5.2 0,-8.4 4.6,-5.2", block(0, -0.1, 9.2, 0.7)),
    black(arch(0, -0.4, 2.8, 4), rectangle(-3.8, -5.2, 3.8, -4.8)),
    line("-2.9,-0.5 -2.9,-5; -2.2,-0.5 -2.2,-5; 2.2,-0.5 2.2,-5; 2.9,-0.5 2.9,-5"),
    *moved(SKULL, 0, -6.5, 0.75),
    *moved(CROSS, 0, -8.4, 0.8),
]
CEMETERY = [
    *moved(DEAD_TREE, 2.6, -2, 1.6),
    *repeated(HEADSTONE, "-4.4,-0.6 0.6,0.2", 1.6),
    *repeated(CROSS, "-1.8,-3 4.8,0", 1.4),
]
FURNACE = [
    *moved(house(9, 3.4, 2.4), 1.4, 0),
    solid("-5.6,0 -5,-9 -3.6,-9 -3,0"),
    black("-4.1,-9 -3.6,-9 -3,0 -3.9,0", block(-4.3, -9, 2, 0.6)),
    *moved(SMOKE, -4.4, -9.4),
]
HOVEL = [
    solid("-4,0 -4.2,-3 3.8,-3.2 4,0", block(2, -6.2, 1, 2)),
    solid("-5,-2.6 -2.6,-6.4 0,-5.8 2.6,-6 4.9,-2.8"),
    shade("-5,-2.6 -2.6,-6.2 2.6,-5.8 4.9,-2.8", 1.35, 0.5),
    black(block(-1.4, -1.2, 1.5, 2.4), block(1.8, -1.6, 1.1, 0.9)),
    *moved(SMOKE, 1.8, -7.3, 0.9),
]
_MANSION = [
    solid(rectangle(-6.4, -4.6, 6.4, 0)),
    black("-6.8,-4.6 -5.6,-6.6 5.6,-6.6 6.8,-4.6"),
    solid("-2,0 -2,-6.4 0,-8 2,-6.4 2,0"),
    *repeated(
        _WINDOW, "-5,-2.7 -3.3,-2.7 3.3,-2.7 5,-2.7 -5,-0.7 -3.3,-0.7 3.3,-0.7 5,-0.7 0,-4.6"
    ),
    *_grating(0, 2, 3),
]
_STALL = [
    line("-2.4,0 -2.4,-4; 2.4,0 2.4,-4"),
    solid("-3,-3.8 -2,-6 2,-6 3,-3.8", rectangle(-2.4, -1.6, 2.4, 0)),
    black("-1.8,-3.8 -1.2,-6 -0.4,-6 -0.6,-3.8; 0.6,-3.8 0.4,-6 1.2,-6 1.8,-3.8"),
    black([ring(x, -2.05, 0.45) for x in (-1.2, 0, 1.2)]),
]
_FOUNTAIN = [
    solid(rectangle(-0.5, -6.6, 0.5, -1), "-2.4,-5 2.4,-5 1,-3.9 -1,-3.9; -5,-2 5,-2 4.4,0 -4.4,0"),
    shade("2,-2 5,-2 4.4,0 2,0"),
    fine("~0,-6.6 -0.6,-10.4 -3.6,-8 -4,-2.4; ~0,-6.6 0.6,-10.4 3.6,-8 4,-2.4"),
    fine("~0,-6.6 -1,-8.6 -2,-5.4; ~0,-6.6 1,-8.6 2,-5.4; -2.5,-4.6 -2.8,-2.4; 2.5,-4.6 2.8,-2.4"),
]
_SHOP = [
    *moved(TOWN_HOUSE, -1.6, 0, 1.7),
    line("1.5,-6 5.8,-6; 4,-6 4,-5.4"),
    raised(block(4, -3.8, 3, 3.2)),
]

_BY_KIND: dict[str, Glyph] = {
    "statue": STATUE,
    "cairn": CAIRN,
    "outpost": [
        *_tower(3.6, 7.6),
        *moved(_FLAG, 0, -9.2),
        *repeated(
            [solid("-0.5,0 -0.5,-2.4 0,-3.3 0.5,-2.4 0.5,0")],
            "-4.6,0 -3.6,0 -2.6,0 2.6,0 3.6,0 4.6,0",
        ),
        black(arch(-0.2, 0, 1.4, 2.3)),
    ],
    "well": WELL,
    "pond": POND,
    "lighthouse": LIGHTHOUSE,
    "chapel": CHAPEL,
    "lodge": [*repeated(FIR, "-4.4,-1.6 4.6,-2", 1.5), *house(8.4, 3, 3.2), *moved(LOGS, 5.2, 0.3)],
    "mill": WINDMILL,
    "lair": LAIR,
    "waterfall": WATERFALL,
    "fields": FIELDS,
    "trail": SIGNPOST,
    "swamp": [
        *moved(DEAD_TREE, 0, -2.4, 1.6),
        *repeated(REEDS, "-4.8,-2 -2,-0.4 2,-0.6 5,-2", 1.3),
    ],
    "camp": [
        *moved(TENT, 2.6, -2.8, 1.1),
        *moved(TENT, -2.8, -0.2, 1.25),
        *moved(FIRE, 4.4, 0.3, 0.9),
    ],
    "ruin": RUIN,
    "rapids": [
        line("~-6.6,-6 -2,-7.4 2,-5.4 6.6,-6.6; ~-6.6,0 -2,-1 2,0.8 6.6,-0.4"),
        *repeated(_RIPPLE, "-4.6,-4.8 -1,-5.2 4.8,-4.8 -5,-1.6 0.4,-3.4 -0.6,-1.4 5,-3.2"),
        *repeated(ROCK, "-2.8,-2.2 2.2,-3.8 3,-0.8"),
    ],
    "village": VILLAGE,
    "woods": [
        *repeated(FIR, "-2.4,-2.4 2.6,-2", 1.5),
        *repeated(OAK, "-4.2,0 4.4,0", 1.1),
        *moved(FIR, 0, 0.4, 1.3),
    ],
    "bridge": BRIDGE,
    "cemetery": CEMETERY,
    "clock tower": [
        *repeated(COTTAGE, "-3.6,0 3.8,0", 0.9),
        solid(rectangle(-1.9, -8.4, 1.9, 0), ring(0, -6.4, 1.4)),
        black("-2.4,-8.4 0,-12 2.4,-8.4", arch(0, 0, 1.4, 2.4)),
        line("0,-7.4 0,-6.4 0.7,-6"),
    ],
    "windmill": WINDMILL,
    "factory": FURNACE,
    "prison": [
        solid(rectangle(-4, -5.4, 4, 0)),
        *repeated(_tower(3, 7), "-4.6,0 4.6,0"),
        *_grating(0, 3.6, 4.2),
    ],
    "asylum": [*_MANSION, *moved(CROSS, 0, -8)],
    "hideout": HOVEL,
    "fountain": _FOUNTAIN,
    "stables": [
        solid(rectangle(-6, -3.8, 6, 0)),
        black(
            "-6.6,-3.8 -5,-6.6 5,-6.6 6.6,-3.8", [arch(x, -1.4, 2.2, 1.9) for x in (-3.8, 0, 3.8)]
        ),
        *repeated([line(block(0, -0.7, 2.2, 1.4)), fine("-1.1,0 1.1,-1.4")], "-3.8,0 0,0 3.8,0"),
        heavy("~-0.8,-9.6 -1.6,-7.2 1.6,-7.2 0.8,-9.6"),
    ],
    "palace": [
        black(arch(0, -6, 4.4, 4)),
        *_MANSION,
        *repeated(_FLAG, "0,-9.8 -5.2,-6.6 4.6,-6.6"),
    ],
    "market": [*moved(_STALL, 3.2, -1.2, 1.1), *moved(_STALL, -3, 0, 1.15)],
    "sewer": [
        solid(rectangle(-5.6, -7, 5.6, -1), arch(0, -1, 7, 5.6)),
        fine("-5.6,-3 -3.5,-3; -5.6,-5 -2.9,-5; 3.5,-3 5.6,-3; 2.9,-5 5.6,-5"),
        *moved(_grating(0, 5, 4.6), 0, -1),
        *repeated(_RIPPLE, "-1.6,0 1.6,0.2"),
    ],
    "apothecary": [*_SHOP, black(ring(4, -3.3, 0.85), block(4, -4.4, 0.5, 1.2))],
    "town square": [*repeated(TOWN_HOUSE, "-4.8,-0.6 4.8,-0.6", 1.15), *moved(STATUE, 0, 0.3, 0.9)],
    "catacombs": TOMB,
    "church": [*moved(SPIRE, -0.6, 0, 1.2), *moved(HEADSTONE, -5.4, 0)],
    "workshop": [*_SHOP, heavy("3.2,-2.8 4.4,-4.4; 3.8,-4.8 4.9,-3.9")],
    "atelier": [*_SHOP, heavy("3.2,-2.8 4.8,-4.8; 4.8,-2.8 3.2,-4.8")],
}


def pictogram(kind: str) -> Glyph:
    return _BY_KIND.get(kind.strip().lower(), MILESTONE)
