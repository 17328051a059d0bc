"""How each type of query is answered."""
