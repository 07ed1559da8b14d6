import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def test_every_setting_is_documented():
    source = "".join(path.read_text() for path in ROOT.glob("arcade/**/*.py"))
    documented = "".join(page.read_text() for page in PAGES)
    settings = set(re.findall(r'setting\(\s*"(\w+)"', source))
    assert len(settings) > 20
    assert {name for name in settings if f"`{name}`" not in documented} == set()


def test_every_link_leads_to_a_file_and_the_readme_links_every_page():
    links = {
        (page, (page.parent / target).resolve())
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    }
    assert [target for _, target in links if not target.exists()] == []
    assert {target for page, target in links if page.name == "README.md"} >= set(PAGES[1:])
