"""Whatever the manual names exists: pages, headings, files, modules, commands and their options."""

import re
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

import pytest
from django.core.management import get_commands, load_command_class

from arcade import cli
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TEXTS = {page: page.read_text("utf-8") for page in [*PAGES, ROOT / "CHANGELOG.md"]}
MANUAL = "\n".join(TEXTS[page] for page in PAGES)
CODE = [
    line
    for block, span in re.findall(r"```sh\n(.*?)```|```.*?```|`([^`]+)`", MANUAL, re.DOTALL)
    for line in (block.replace("\\\n", " ") or span).splitlines()
]
COMMANDS = [
    found.groups()
    for line in CODE
    if (found := re.match(r"(?:\w+=\S+ )*(?:arcade|\./run) (\w\S*)(.*)", line))
]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", TEXTS[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        yield ((page.parent / path).resolve() if path else page), anchor


def test_every_setting_is_documented():
    source = "".join(path.read_text() for path in ROOT.glob("arcade/**/*.py"))
    settings = set(re.findall(r'setting\(\s*"(\w+)"', source))
    assert len(settings) > 20
    assert {name for name in settings if f"`{name}`" not in MANUAL} == set()


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in TEXTS
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_every_page():
    assert {target for target, _ in links(PAGES[0])} >= set(PAGES[1:])


def test_every_module_and_test_that_is_named_exists():
    modules = set(re.findall(r"python -m (\w+(?:\.[a-z_]+)*)", MANUAL))
    paths = set(re.findall(r"(?<![\w/])(?:tests|tools|deploy)/[a-z_/]+(?:\.\w+)?", MANUAL))
    assert len(modules) > 5 < len(paths)
    assert [module for module in modules if not find_spec(module)] == []
    assert [path for path in paths if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("name", sorted({name for name, _ in COMMANDS} - {"test", "ARGS"}))
def test_a_command_has_every_option_that_the_manual_gives_it(name, capsys):
    if name in cli.OFFLINE_COMMANDS:
        with suppress(SystemExit):
            import_module(cli.OFFLINE_COMMANDS[name]).main(["--help"])
    else:
        load_command_class(get_commands()[name], name).print_help("arcade", name)
    offered = set(re.findall(r"--[\w-]+", capsys.readouterr().out))
    used = {flag for command, rest in COMMANDS if command == name for flag in re.findall(r"--[\w-]+", rest)}
    assert used | {"--help"} <= offered
