"""Each form's own drawings, in a module named for the form.

`draw(view, width)` gives the picture for `figure("diagram", caption)`. A module may also have
`overlays(view)`, which gives the Routes and Marks for the Spinner's plan, by the ids of Spaces,
and `draw_for_players(view, width)`, which gives a map to hand over when they set out.
"""
