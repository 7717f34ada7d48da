"""What a page of JupyterLab needs in order to speak a language."""

from importlib.metadata import entry_points

import polib

from lecturekit.common.language import ENGLISH, FOLDERS


def page_config(language: str) -> dict[str, object]:
    """For the extension's words.js."""
    paths = [path for folder in FOLDERS if (path := folder / language / "page.po").is_file()]
    entries = (entry for path in paths for entry in polib.pofile(str(path)).translated_entries())
    return {"courseLanguage": language, "courseWords": {e.msgid: e.msgstr for e in entries}}


def lab_locale(language: str) -> str:
    """That of JupyterLab's language pack, such as it_IT for it. With no pack, "en"."""
    packs = sorted(entry_points(group="jupyterlab.languagepack").names)
    wanted = language.replace("-", "_")
    return next((pack for pack in packs if wanted in (pack, pack.split("_")[0])), ENGLISH)
