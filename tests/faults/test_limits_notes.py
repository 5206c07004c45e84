import zipfile
import zlib

import pytest

from tests.faults import capped


def pdf(pages, lines):
    """All pages share one stream of text, so the file is small."""
    text = zlib.compress(b"BT /F 8 Tf 9 TL " + b"(%s) '" % (b"word " * 13) * lines + b" ET")
    kids = b" ".join(b"%d 0 R" % (5 + number) for number in range(pages))
    page = b"<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</Font<</F 3 0 R>>>>>>"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(text), text),
        *[page] * pages,
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "papers").mkdir()
    return folder


def test_each_file_past_a_limit_is_named_and_the_rest_go_on(tmp_path, folder):
    (folder / "a huge page.pdf").write_bytes(pdf(1, 1_000_000))
    (folder / "fine.pdf").write_bytes(pdf(2, 3))
    (folder / "many pages.pdf").write_bytes(pdf(10_001, 1))
    (folder / "nested.html").write_text("<div>" * 20_000 + "word")
    (folder / "one line.txt").write_text("a" * 2_000_000)
    (folder / "too long.txt").write_text("a" * 21 * 2**20)
    with zipfile.ZipFile(folder / "swelling.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 65 * 2**20)
    result = capped.call(tmp_path / "home", "notes.import_file", {"path": folder})["result"]
    causes = {each["path"]: each["reason"] for each in result["skipped"]}
    assert result["added"] == 2
    assert [name for name, cause in causes.items() if "too much memory" in cause] == [
        "a huge page.pdf",
        "nested.html",
        "swelling.docx",
    ]
    assert "10,000 pages" in causes["many pages.pdf"]
    assert "20 MB of text" in causes["too long.txt"]


def test_a_folder_with_too_much_text_is_refused_whole(tmp_path, folder):
    (folder / "0.txt").write_text("a" * 18 * 2**20)
    for number in range(1, 6):
        (folder / f"{number}.txt").hardlink_to(folder / "0.txt")
    step = capped.call(tmp_path / "home", "notes.import_file", {"path": folder})
    assert (step["status"], "100 MB" in step["reply"]) == ("refused", True)
    assert not list((tmp_path / "home").rglob("*.md"))
