"""The zip from which students install the course."""

import zipfile

from lecturekit import course
from lecturekit.authoring.students_zip import write_zip
from tests.adapted import use_settings


def test_it_says_how_to_install_in_each_language_of_the_course(tmp_path, monkeypatch):
    use_settings('languages = ["it", "en"]', tmp_path, monkeypatch)
    write_zip(course.NOTEBOOKS, path := tmp_path / "course.zip")
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.startswith("course/README")]
        guides = {name: archive.read(name).decode() for name in names}
    assert names == ["course/README.md", "course/README.en.md"]
    for guide, page in zip(guides.values(), ("it/install.md", "install.md"), strict=True):
        assert guide[:200] in (course.ROOT / "docs/students" / page).read_text("utf-8")
        assert guide.startswith("# ") and "troubleshooting.md" not in guide
