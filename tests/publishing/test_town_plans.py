from msgspec.structs import replace

import generator
from generator.publishing.pictures import Pictures
from generator.publishing.print_options import PrintOptions


def lettered(draft, **options):
    picture = Pictures(draft, PrintOptions(**options)).town_plan()
    return {label.target for label in picture.labels} - {""}


def test_the_townspeople_are_lettered_for_the_spinner_alone():
    draft = generator.adventure(seed="owl", settings={"truth": "wolf-rota"}).draft
    townspeople = {
        person.id for person in draft.cast if not person.at and person.building != "away"
    }
    townspeople |= {scene.id for scene in draft.scenes if scene.building != "away"}
    assert len(townspeople) >= 3
    assert lettered(draft) == townspeople
    assert lettered(draft, edition="players") == set()

    first = draft.cast[0]
    draft.cast.append(replace(first, id="lodger", name="Zed Lodger", building="house"))
    draft.cast.append(replace(first, id="hermit", name="Yan Hermit", building="away"))
    assert lettered(draft) == townspeople | {"lodger"}


def test_a_town_page_has_its_plan_and_keeps_a_name_as_text():
    page = generator.location_page(generator.town(seed="owl", name="<b>Withy"))
    assert "<svg" in page
    assert 'href="#town-1-tavern"' in page
    assert 'id="town-1-tavern"' in page
    assert "<b>Withy" not in page
