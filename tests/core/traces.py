def traces(folder, *words):
    """Those of the words, in lower case, that some byte of the folder still holds."""
    content = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()
    return [word for word in words if word.encode() in content]
