"""Every weakness and immunity in the Bestiary holds in `test` and in `fight`."""

import pytest

WEAKNESSES = [
    ("aesche", "--using blessed-pond-water"),
    ("flay-spider", "--using fire"),
    ("mob", "--weapon musket"),
    ("nuckelavee", "--using fresh-water"),
    ("trezlya", "--using silver"),
    ("wirwalf", "--using silver"),
]


@pytest.fixture
def rolled(fallen):
    return lambda line: fallen(f"{line} --seed owl -f json").objects[0]


@pytest.mark.parametrize("name", ["strength", "focus", "agility", "will", "WIL"])
def test_an_ability_can_be_tested(rolled, name):
    test = rolled(f"test {name} -m 2 --dice 3,4")
    assert test["name"].lower().startswith(name.lower())
    assert (test["total"], test["outcome"]) == (9, "complication")


@pytest.mark.parametrize(("foe", "means"), WEAKNESSES)
def test_a_weakness_gives_an_attack_1(rolled, foe, means):
    assert rolled(f"test attack --dice 2,2 --foe {foe}")["total"] == 4
    assert rolled(f"test attack --dice 2,2 --foe {foe} {means}")["total"] == 5
    assert rolled(f"test defense --dice 2,2 --foe {foe} {means}")["total"] == 4
    assert rolled(f"test attack --dice 2,2 --foe upior {means}")["total"] == 4


@pytest.mark.parametrize(("foe", "means"), [each for each in WEAKNESSES if "using" in each[1]])
def test_a_weakness_shortens_a_fight(rolled, foe, means):
    plain, helped = (rolled(f"fight {foe} -n 100 {more}")["rounds"] for more in ("", means))
    assert helped < plain


def test_the_dead_knight_is_weak_to_incantations(rolled):
    assert rolled("test incantation --dice 4,5 --foe dead-knight")["total"] == 10
    assert rolled("test incantation --dice 4,5 --foe upior")["total"] == 9


@pytest.mark.parametrize(
    ("test", "rank"),
    [
        ("attack --foe reegant --weapon sabre", 8),
        ("attack --foe reegant --weapon musket", 6),
        ("attack --foe reegant --weapon d8 --ranged", 6),
        ("defense --foe reegant --weapon musket --foe-armor 0 --foe-health 1", 8),
        ("attack --foe aesche --using fire", 8),
        ("attack --foe aesche", 6),
    ],
)
def test_an_immunity_stops_the_blow(rolled, test, rank):
    result = rolled(f"test {test} --dice 6,6")
    assert result["after"]["foe_rank"] == rank
    assert ("no Harm" in result["follows"][0]) == (rank == 8)


@pytest.mark.parametrize("fight", ["reegant --weapon sabre", "aesche --using fire"])
def test_an_immunity_holds_through_a_fight(rolled, fight):
    assert rolled(f"fight {fight} -n 30")["won"] == 0


def test_the_trezlya_has_armor_once_it_has_fallen(rolled):
    assert rolled("test attack --dice 4,4,3 --foe trezlya")["after"]["foe_health"] == 9
    assert (
        rolled("test attack --dice 4,4,3 --foe trezlya --foe-rank 10")["after"]["foe_health"] == 8
    )


def test_more_turns_make_a_foe_deadlier(rolled):
    once, thrice = (rolled(f"fight wirwalf,turns={n} -n 100")["death"] for n in (1, 3))
    assert thrice > 3 * once


@pytest.mark.parametrize("more", ["", "--odds"])
def test_a_tables_warning_is_told_once(fallen, tmp_path, more):
    (tmp_path / "mine.yaml").write_text("landmark: [A hill]\n")
    assert fallen(f"test attack --foe upior --tables mine.yaml {more}").err.count("Warning") == 1
