import pytest

from tests.kernel_session import new_session

FAILED = "{n: f.error for n, f in get_ipython().meta['failed_definitions'].items()}"


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    with new_session(tmp_path_factory.mktemp("student"), LECTURES_TYPE_CHECK="off") as session:
        session.quietly("%load_ext lib")
        yield session


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("def f(n)\n    x = 1", {"f": "SyntaxError"}),
        ("def f():\nreturn 1", {"f": "IndentationError"}),
        ("@nowhere\ndef f(): pass", {"f": "NameError"}),
        ("def f(): pass\n1 / 0\ng = f", {"g": "ZeroDivisionError"}),
        ("class Box:\n    def f(:", {"Box": "SyntaxError"}),
        ("%%add_to Box\ndef f(:", {"Box": "SyntaxError"}),
        ("f(", {}),
    ],
)
def test_a_name_is_marked_until_it_is_defined_again(kernel, cell, expected):
    good = "def f(): pass\ng = f\nclass Box: pass"
    kernel.quietly(good)
    kernel.run(cell)
    assert kernel.quietly(FAILED) == repr(expected)
    assert kernel.quietly(good, FAILED) == "{}"
