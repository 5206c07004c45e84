from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from retinue_agents.documents.charts import Chart, Point, svg
from retinue_agents.documents.chat import as_text
from retinue_agents.documents.markdown import Document, plain, words_of

quick = settings(max_examples=80, derandomize=True, deadline=None)
awkward = st.lists(
    st.sampled_from([*"\\`*_[]()<>|~#-+=.!1 a餐&;:", "&amp;", "1.", "```", "---"]), max_size=8
).map("".join)


@quick
@given(awkward)
def test_plain_text_reads_back_the_same_wherever_it_stands(text):
    for place in ("- {}", "# {}", "> {}", "| {} |\n| --- |"):
        tree = Document(place.format(plain(text)), "en").tree
        assert words_of(tree.children[0]) == " ".join(text.split())


@quick
@given(
    st.sampled_from(["bar", "ranked", "line"]),
    st.lists(st.builds(Point, st.text(max_size=80), st.integers(-(10**13), 10**13)), max_size=9),
)
def test_any_chart_is_well_formed_and_within_its_frame(kind, points):
    drawing = ElementTree.fromstring(svg(Chart(kind, points)))
    for bar in drawing.iterfind("{*}rect"):
        x, y, width, height = (float(bar.get(side)) for side in ("x", "y", "width", "height"))
        assert 0 <= x <= x + width <= float(drawing.get("width"))
        assert 0 <= y <= y + height <= float(drawing.get("height"))


def test_a_chart_of_huge_values_has_a_scale():
    assert "1e+99" in svg(Chart("bar", [Point("a", 1e99)]))


def test_text_keeps_no_subheading_of_a_chart_alone():
    markdown = "### Alone\n\n![](a)\n\n### Kept\n\n![](b)\n\nWords\n\n### Last\n\n![](c)"
    assert as_text(Document(markdown, "en")) == "Kept\nWords\n"
