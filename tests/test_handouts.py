from bs4 import BeautifulSoup

from helpers.handouts import main
from tests.notebooks import NAMES


def test_handouts_fetch_nothing_and_link_to_each_other(tmp_path):
    main([str(tmp_path)])
    for name in NAMES:
        page = BeautifulSoup((tmp_path / f"{name}.html").read_text("utf-8"), "html.parser")
        assert not page.select("script, link[href], iframe") and "url(http" not in str(page)
        assert page.select("img") and all(image["src"].startswith("data:") for image in page.select("img"))
        assert all(len(image["alt"]) > 40 for image in page.select("img"))
        local = [link["href"] for link in page.select("a[href]") if not link["href"].startswith(("#", "https:"))]
        assert local and all((tmp_path / link).exists() for link in local)
