"""Last changes to a page's body, once its Markdown, code and outputs are all HTML."""

from bs4 import BeautifulSoup, Tag

from lecturekit.authoring.site.prose import Fold
from lecturekit.common.language import tr

_LONG_LISTING = 25  # lines; a handout may split a listing that has more


def finish_body(html: str) -> tuple[str, list[Fold]]:
    """Also gives the answer to each question for paper, which a handout prints at the back."""
    soup = BeautifulSoup(html, "html.parser")
    for words in soup.select(".notebook-only"):
        words.clear()
    for caption in soup.select(".course-play-still figcaption"):
        caption.string = tr("To play on this board, open the lecture in JupyterLab.")
    for listing in soup.select("pre"):
        if listing.get_text().rstrip("\n").count("\n") >= _LONG_LISTING:
            listing["class"] = " ".join([*listing.get_attribute_list("class"), "long"])
    for heading in soup.select("th"):
        if not heading.get_text(strip=True):
            heading.name = "td"  # or a screen reader announces a heading with no name
    for options in soup.select(".folds.answer"):
        _wrap_prediction(soup, options)
    keys = [_key(key, number) for number, key in enumerate(soup.select(".course-key"), 1)]
    return str(soup), keys


def _key(key: Tag, number: int) -> Fold:
    heading = key.find_previous("h3")
    answer = "".join(str(part) for part in key.children if part is not key.summary)
    return Fold(f"key-{number}", heading.decode_contents() if heading else "", [("", answer)])


def _wrap_prediction(soup: BeautifulSoup, options: Tag) -> None:
    """Put all from the heading to the options in one box, which a handout keeps on one sheet."""
    parts = [options]
    for earlier in options.find_previous_siblings():
        if "prediction" in earlier.get_attribute_list("class"):
            break
        parts.insert(0, earlier)
        if earlier.name in ("h2", "h3", "h4"):
            break
    parts[0].wrap(soup.new_tag("div", attrs={"class": "prediction"})).extend(parts[1:])
