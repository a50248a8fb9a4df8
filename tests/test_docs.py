"""The docs agree with the notebooks."""

import re

import pytest

from tests.notebooks import NAMES, ROOT, slide_numbers
from tests.test_saved_notebooks import SLIDES, prose

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def sections(name):
    """Each heading's title, its slides, and the slides that a call-out under it names."""
    for section in re.split(r"^### ", prose(name), flags=re.MULTILINE)[1:]:
        heading = section.partition("\n")[0]
        call_outs = " ".join(re.findall(r"^> \*\*The SDK (.*?)\*\*", section, re.MULTILINE))
        yield heading.rsplit(" (slide", 1)[0], slide_numbers(heading), slide_numbers(call_outs)


def tables(name):
    """The rows of the deck's two tables, without their headers."""
    part = (ROOT / "docs/slides.md").read_text("utf-8").split(f"{name}.ipynb")[1].split("\n## ")[0]
    found = re.findall(r"(?:^\|.*\n)+", part, re.MULTILINE)
    return [[row.strip("| ").split(" | ") for row in table.splitlines()[2:]] for table in found]


@pytest.mark.parametrize("name", SLIDES)
def test_each_slide_leads_to_its_sections(name):
    listed = {(int(slide), title) for slide, titles in tables(name)[0] for title in titles.split("<br>")}
    assert listed == {(slide, title) for title, slides, _ in sections(name) for slide in slides}


@pytest.mark.parametrize("name", SLIDES)
def test_each_call_out_is_listed_as_a_difference(name):
    listed = [(slide_numbers(f"slides {slides}"), title) for slides, _, title in tables(name)[1]]
    assert sorted(listed) == sorted((called_out, title) for title, _, called_out in sections(name) if called_out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_and_the_start_page_list_every_notebook():
    assert all(f"{name}.ipynb" in PAGES[0].read_text("utf-8") for name in NAMES)
    assert all(f"{name}.ipynb" in prose(NAMES[0]) for name in NAMES[1:])
