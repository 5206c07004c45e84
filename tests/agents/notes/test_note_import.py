import os
import threading
import zipfile
from pathlib import Path

import pytest
from PySide6.QtGui import QPdfWriter, QTextDocument

from retinue.messages import Request
from retinue.observer import Observer
from retinue_agents.documents.text import UnreadableError, read_document
from retinue_agents.documents.text_outline import outline_of
from retinue_agents.documents.text_pdf import page_text

LETTER = (
    "周五要把报销发票交给财务，用电子格式。\n下周一开会讨论明年的预算，请各部门提前准备材料。\n"
)


def write_docx(path, body):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        archive.writestr("word/document.xml", document)


@pytest.fixture
def papers(tmp_path, qapp):
    folder = tmp_path / "papers"
    (folder / "Sub").mkdir(parents=True)
    (folder / "Plan.md").write_text("# Plan\nheron")
    os.utime(folder / "Plan.md", (1e9, 1e9))
    (folder / "Plan.txt").write_text("otter")
    page = "<title>Birds</title><script>hidden()</script><p>A <b>puffin</b> &amp; co</p>"
    (folder / "Sub" / "page.html").write_text(page)
    write_docx(folder / "letter.docx", "<w:p><w:r><w:t>报销发票</w:t></w:r></w:p>")
    QTextDocument("A badger was sighted").print_(QPdfWriter(str(folder / "log.pdf")))
    (folder / "broken.pdf").write_text("not a PDF")
    (folder / "photo.png").touch()
    return folder


def test_a_folder_is_imported_once_and_one_undo_takes_it_back(talk, papers):
    user = talk()
    [step] = user.say(f"import {papers} into my notes").steps
    assert step.result["added"] == 5
    assert [each["path"] for each in step.result["skipped"]] == ["broken.pdf", "photo.png"]
    assert "broken.pdf: it is damaged" in step.reply
    notes = user.hub.home.path / "notes"
    for query, name in {
        "heron": "Plan.md",
        "otter": "Plan (2).md",
        "puffin": "Sub/page.md",
        "发票": "letter.md",
        "badger": "log.md",
    }.items():
        [hit] = user.call("notes.search_notes", {"query": query})["hits"]
        assert Path(hit["path"]) == notes / name
    assert (notes / "Sub/page.md").read_text() == "# Birds\n\nA **puffin** & co\n"
    assert (notes / "Plan.md").stat().st_mtime == 1e9
    again = user.say(f"把 {papers} 导入笔记").steps[0].result
    assert (again["added"], again["duplicates"]) == (0, 5)
    user.say("undo")
    assert not list(notes.rglob("*.md"))


def test_a_cancelled_import_adds_nothing(talk, papers):
    user, cancel = talk(), threading.Event()
    request = Request(tool="notes.import_file", args={"path": str(papers)})
    reply = user.hub.handle(
        request, Observer(cancel=cancel, on_progress=lambda done, _: done and cancel.set())
    )
    assert (reply.steps[0].status, user.call("notes.list_notes")["count"]) == ("refused", 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_text_as_people_save_it(tmp_path, encoding):
    (tmp_path / "a.txt").write_text(LETTER, encoding, newline="\r\n")
    assert read_document(tmp_path / "a.txt", "en") == LETTER


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.txt", b"ab\0\0cd", "not text"), ("a.md", b" \n", "no text"), ("a.docx", b"PK", "damaged")],
)
def test_an_unreadable_file_names_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UnreadableError, match=f"{name}: .*{cause}"):
        read_document(tmp_path / name, "en")


@pytest.mark.parametrize(
    ("text", "title", "tags"),
    [
        ("# Plan #Work\n`#code` http://a.b/#c #12", "Plan", ["work"]),
        ("买菜#生活，#周末", "买菜，", ["生活", "周末"]),
        ("---\ntitle: 1984\ntags:\n  - a/b\n  - '#c'\n---\nText", "1984", ["a/b", "c"]),
        ("---\n: [\n---\n", "---", []),
        ("#solo", "name", ["solo"]),
    ],
)
def test_titles_and_tags(text, title, tags):
    assert outline_of(text, "name")[:2] == (title, tags)


def test_a_scripts_import_returns_once_all_is_found_by_meaning(talk, embedding_model, tmp_path):
    user = talk(embedding=embedding_model)
    for number in range(40):
        (tmp_path / f"{number}.md").write_text(f"shelf {number}")
    (tmp_path / "cat.md").write_text("The cat needs its vaccination #pets")
    (tmp_path / "kitten.md").write_text("The kitten was vaccinated #done")
    user.call("notes.import_file", {"path": str(tmp_path)}, client="cli")
    assert user.call("notes.index_state")["by_meaning"] == 1
    hits = user.call("notes.search_notes", {"query": "猫要打疫苗 #done"})["hits"]
    assert [Path(hit["path"]).name for hit in hits] == ["kitten.md"]


def test_html_needs_no_optional_end_tags(tmp_path):
    (page := tmp_path / "a.html").write_text("<svg><title>Icon</title></svg>" + "<p>line" * 600)
    assert read_document(page, "en").split() == ["line"] * 600


def test_a_small_docx_that_would_fill_the_memory_is_refused(tmp_path):
    write_docx(tmp_path / "a.docx", "<w:p/>" * 1_000_001)
    with pytest.raises(UnreadableError, match="a million tags"):
        read_document(tmp_path / "a.docx", "en")


def test_a_pdfs_radicals_are_read_as_the_characters_that_they_show():
    assert page_text("⻋辆部⻔的⼈员，ﬁne") == "车辆部门的人员，fine"


def test_an_old_page_may_never_close_its_tags(tmp_path):
    (page := tmp_path / "a.html").write_text("<font size=2>line<br>" * 600)
    assert read_document(page, "en").split() == ["line"] * 600


def test_a_saved_pages_pictures_do_not_count_as_text(tmp_path):
    picture = f'<img src="data:image/png;base64,{"A" * 21 * 2**20}">'
    (page := tmp_path / "a.html").write_text(f"<p>before</p>{picture}<p>after</p>")
    assert read_document(page, "en").split() == ["before", "after"]


def test_a_long_list_keeps_its_numbers(tmp_path):
    (page := tmp_path / "a.html").write_text("<ol start=3>" + "<li>step" * 600)
    assert read_document(page, "en").splitlines()[-1] == "- 602. step"
