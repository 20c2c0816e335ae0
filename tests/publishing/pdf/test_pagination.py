from generator.publishing.pdf.pagination import Piece, paginate


def pieces(*heights):
    return [Piece(height) for height in heights]


def test_pages_are_as_few_and_as_even_as_can_be():
    assert paginate(pieces(30, 30, 30, 30), 100) == [[0, 1], [2, 3]]


def test_space_is_squeezed_to_save_a_page():
    assert paginate([Piece(46), Piece(46, space_before=10)], 100) == [[0, 1]]


def test_a_full_page_plate_waits_until_the_page_before_it_is_full():
    run = [Piece(20), Piece(100, floats=True), *pieces(70, 50, 50)]
    assert paginate(run, 100) == [[0, 2], [1], [3, 4]]


def test_nothing_floats_out_of_its_section():
    run = [Piece(20, section="a"), Piece(100, section="a", floats=True), Piece(70, section="b")]
    assert paginate(run, 100) == [[0], [1], [2]]


def test_a_heading_stays_with_what_follows():
    run = [Piece(50), Piece(10), Piece(80, follows_closely=True)]
    assert paginate(run, 100) == [[0], [1, 2]]


def test_forced_breaks_and_a_wanted_count_are_kept():
    assert paginate([Piece(10), Piece(10, starts_page=True)], 100) == [[0], [1]]
    assert len(paginate(pieces(*[10] * 6), 100, wanted=3)) == 3


def test_a_roaming_piece_leaves_its_section_only_to_fill_a_thin_page():
    last = [Piece(60, section="b"), Piece(30, section="b", roams=True)]
    assert paginate([*pieces(40, 90), *last], 100) == [[0, 3], [1], [2]]
    assert paginate([*pieces(60, 90), *last], 100) == [[0], [1], [2, 3]]


def test_a_float_interrupts_a_run_only_to_fill_a_thin_page():
    rest = [Piece(80, runs_on=True), Piece(40, floats=True), Piece(55)]
    assert paginate([Piece(55), *rest], 100) == [[0], [1], [2, 3]]
    assert paginate([Piece(45), *rest], 100) == [[0, 2], [1], [3]]
