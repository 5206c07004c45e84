import shutil
import subprocess
from pathlib import Path

import pytest

from retinue_agents.documents.markdown import Document, words_of

AWKWARD = '<script>x</script> ![a](b.png) *c* #read("d") $e$ | -- "office" &amp;'

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def exported(me, form):
    return Path(me.call("report.export_report", {"format": form})["path"])


def pieces(node):
    """The text of each paragraph, heading and cell."""
    if node.type != "inline":
        return [piece for child in node.children for piece in pieces(child)]
    return [] if any(part.type == "image" for part in node.children) else [words_of(node)]


@needs_poppler
@pytest.mark.parametrize(
    ("language", "labels"), [("zh", ("餐饮", "交通")), ("en", ("Food", "Transport"))]
)
def test_a_pdf_gives_back_its_text_and_its_charts_labels(author, language, labels):
    me = author(language)
    me.spend(35, payee="一日食堂")
    me.spend(12, "transport", date="2027-03-10")
    me.plan(AWKWARD, kind="todo")
    me.plan("Q2评审", "2027-03-11T10:00")
    markdown = me.text()
    command = ["pdftotext", "-raw", exported(me, "pdf"), "-"]
    text = " ".join(subprocess.check_output(command, encoding="utf-8").split())
    expected = pieces(Document(markdown, language).tree)
    assert AWKWARD in expected
    assert [piece for piece in expected if piece not in text] == []
    # Once more than the Markdown has it: that is the chart's.
    assert all(text.count(label) == markdown.count(label) + 1 for label in labels)


def test_with_no_chinese_font_the_message_names_one(author, tmp_path, monkeypatch):
    if not shutil.which("fc-list"):
        pytest.skip("hides the fonts through fontconfig")
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><dir>{tmp_path}</dir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    me = author("zh")
    me.spend(35)
    me.spend(12, "transport")
    report = me.report(format="pdf")
    assert report["exported"] is None
    assert "WenQuanYi Micro Hei" in report["remarks"][0]


def test_the_users_text_stays_text_and_each_export_is_one_file(author):
    me = author()
    me.spend(35, payee="a|b")
    me.spend(12, "transport")
    me.plan(AWKWARD, kind="todo")
    me.report()
    page, chat, markdown = (exported(me, form).read_text("utf-8") for form in ("html", "txt", "md"))
    assert "&lt;script&gt;x&lt;/script&gt; ![a](b.png) *c*" in page
    assert page.count("<svg") == 1
    assert [tag for tag in ("<script", "<img", "<link", "href=") if tag in page] == []
    assert f"• {AWKWARD}\n" in chat
    assert "• a|b: Spent $35.00, Share 74%, Entries 1\n" in chat
    assert "assets/" not in markdown
    assert "data:image/svg+xml" in markdown


@needs_poppler
def test_a_word_longer_than_a_line_stays_on_the_page(author):
    me, word = author(), "v2" * 90
    me.plan(word, kind="todo")
    me.report()
    command = ["pdftotext", "-raw", exported(me, "pdf"), "-"]
    assert word in "".join(subprocess.check_output(command, encoding="utf-8").split())


def test_an_export_that_cannot_be_saved_names_the_cause(author, tmp_path):
    me = author()
    me.report()
    (tmp_path / "link.md").symlink_to(tmp_path / "file/inside.md")
    (tmp_path / "file").touch()
    step = me.user.attempt("report.export_report", {"format": "md", "path": f"{tmp_path}/link.md"})
    assert (step.status, step.reply.startswith("Cannot save")) == ("refused", True)
