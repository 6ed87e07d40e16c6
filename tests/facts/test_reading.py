"""Which records of a reading are evidence."""

from hypothesis import given
from hypothesis import strategies as st

from prestart.facts.reading import Doubt, Paper, Reading, Record, Span

SPANS = st.builds(
    lambda file, start, length: Span(quote="", start=start, end=start + length, line=1, file=file),
    st.sampled_from([None, "a.pdf", "b.pdf"]),
    st.integers(0, 8),
    st.integers(0, 6),
)


@given(st.lists(st.lists(SPANS, max_size=2), max_size=6), st.lists(st.tuples(SPANS, st.booleans()), max_size=6))
def test_a_record_is_left_out_just_where_it_overlaps_an_unconfirmed_line(evidence, doubted):
    records = [Record(type="test", fields={}, evidence=spans) for spans in evidence]
    doubts = [Doubt(quote="", reason="", span=span, unconfirmed=unconfirmed) for span, unconfirmed in doubted]
    lines = [span for span, unconfirmed in doubted if unconfirmed]
    kept = [it for it in records if not any(line.overlaps(span) for line in lines for span in it.evidence)]
    assert [*Reading(records=records, doubts=doubts, papers=[Paper(text="")]).confirmed().records] == kept
