"""The tables. A text is stored once, however many chunks of however many documents say it."""

from sqlite_utils import Database, Migrations

migrations = Migrations("documents")


@migrations()
def create_documents(db: Database) -> None:
    for statement in (
        """CREATE TABLE documents (
            id TEXT PRIMARY KEY, collection TEXT NOT NULL, file TEXT NOT NULL, type TEXT NOT NULL,
            version INTEGER NOT NULL, sha256 TEXT NOT NULL, size_bytes INTEGER NOT NULL, pages INTEGER,
            chunks INTEGER NOT NULL, chunk_size INTEGER NOT NULL, chunk_overlap INTEGER NOT NULL,
            device_id TEXT, entity_id TEXT, area_id TEXT, added_by TEXT, indexed_at REAL NOT NULL,
            opening TEXT NOT NULL, language TEXT
        )""",
        "CREATE TABLE document_contents (document TEXT PRIMARY KEY, packed BLOB NOT NULL)",
        # An id is never used again, so the FAISS index cannot mistake a new text for an old one.
        """CREATE TABLE document_texts (
            id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE,
            text TEXT NOT NULL, terms TEXT NOT NULL
        )""",
        """CREATE TABLE document_chunks (
            document TEXT NOT NULL, position INTEGER NOT NULL, text_id INTEGER NOT NULL,
            section TEXT, page INTEGER, has_tables INTEGER NOT NULL, has_images INTEGER NOT NULL,
            PRIMARY KEY (document, position)
        ) WITHOUT ROWID""",
        "CREATE INDEX document_chunks_by_text ON document_chunks (text_id)",
        """CREATE TABLE document_vectors (
            serial INTEGER PRIMARY KEY AUTOINCREMENT, passage INTEGER NOT NULL UNIQUE,
            model TEXT NOT NULL, vector BLOB NOT NULL
        )""",
        "CREATE INDEX document_vectors_by_model ON document_vectors (model, passage)",
    ):
        db.execute(statement)
    db.table("document_texts").enable_fts(["terms"], create_triggers=True, tokenize="ascii")
    db.execute("CREATE VIRTUAL TABLE document_terms USING fts5vocab(document_texts_fts, row)")


@migrations()
def add_sharing_and_source(db: Database) -> None:
    db.execute("ALTER TABLE documents ADD COLUMN shared INTEGER")
    db.execute("ALTER TABLE documents ADD COLUMN source TEXT")


@migrations()
def tie_to_refs(db: Database) -> None:
    db.execute("ALTER TABLE documents ADD COLUMN ref INTEGER")
    sql = " UNION ALL ".join(
        f"SELECT ref FROM {table} WHERE entity_id = ?1" for table in ("entities", "former_ids")
    )
    for (entity_id,) in db.execute(
        "SELECT DISTINCT entity_id FROM documents WHERE entity_id NOTNULL"
    ).fetchall():
        db.execute(f"UPDATE documents SET ref = ({sql}) WHERE entity_id = ?1", [entity_id])
    db.execute("ALTER TABLE documents DROP COLUMN entity_id")
