from copilot_core.copilot import RAGQuery, Scope
from tests.core.sample_home import KETTLE, ids


def test_a_walk_does_not_name_a_document_of_an_area_that_the_asker_cannot_see(described, write):
    (added,) = described.documents.add([write("a.txt", "Text")], device_id="plug", area_id="bedroom")["files"]
    query, key = RAGQuery(query_type="structural", entity_id=KETTLE), added["document"]["document_id"]
    assert key in ids(described.query(query))
    assert key not in ids(described.query(query, scope=Scope(entity_ids=frozenset({KETTLE}))))
