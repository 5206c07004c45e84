from PySide6.QtGui import QColor, QImage


def test_a_report_loads_no_image_and_no_html(desk, tmp_path):
    at = desk()
    red = QImage(200, 200, QImage.Format.Format_RGB32)
    red.fill(QColor("red"))
    picture = tmp_path / "red.png"
    red.save(str(picture))
    folder = at.user.hub.home.path / "reports"
    folder.mkdir(exist_ok=True)
    images = f'![a]({picture}) ![b]({picture.as_uri()}) <img src="{picture}">'
    (folder / "march.md").write_text(f"# March\n\n**Bold** {images}")
    view = at.window("report").view
    assert view.reader.toPlainText().startswith("March\nBold")
    assert "<img" in view.reader.toPlainText()
    drawn = view.reader.grab().toImage()
    spots = ((x, y) for x in range(0, drawn.width(), 20) for y in range(0, drawn.height(), 20))
    assert QColor("red") not in [drawn.pixelColor(x, y) for x, y in spots]
