from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
import regex
from django.apps import apps
from django.db import connection

from arcade.people.models import AuditEntry, SiteRules
from arcade.people.word_list import holds, innocent_samples
from arcade.people.word_list.reading import read
from tests.bench.word_list import DISGUISES, ENTRIES, disguised
from tests.support.clients import error_of

RULES = "/admin/people/siterules/1/change/"
LISTED = "\n".join(
    read("idiot,ass,penis,идиот,сука,вот,мои,pot,fail,a$$,sh*t,f***,spam*,*coin,bad egg,🖕\n1488").entries
)
CAUGHT = """1diot,id10t,i.d.i.o.t,idiooot,ídiot,idiоt,Idiot123,BigIdiot,xXidiotXx,IDlOT,!diot,idiot!
ｉｄｉｏｔ,𝐢𝐝𝐢𝐨𝐭,idiοt,id\u200biot,id\u0336iot,*idiot*,@ss,a55,asssss,идиoт,идио́т,uдuoт,cyka,СУКА
A$$,sh*t,f***,spammer,bitcoin,BadEgg,1488,you🖕,a bad... egg
i d i o t,what a i d i o t,it's i d 1 0 t,ты и д и о т"""
INNOCENT = """class,assassin,PenIsland,455,1455,a455,45s,p4ss,cl@ss,as,idiom,antispam,coins,14880
bot,рот,мой,fall,FALL,shot,shit,fine,f,
pen island,what a move,nice shot,4 5 5,I rolled a 5 5,c l a s s,as soon"""


def test_a_listed_word_is_caught_in_disguise():
    assert [text for text in regex.split("[,\n]", CAUGHT) if not holds(LISTED, text)] == []


def test_innocent_text_passes():
    assert [text for text in regex.split("[,\n]", INNOCENT) if holds(LISTED, text)] == []


@pytest.mark.parametrize("kind", DISGUISES)
def test_every_disguise_of_every_sample_entry_is_caught(kind):
    assert [text for text in disguised(DISGUISES[kind]) if not holds("\n".join(ENTRIES), text)] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sites_own_rules_and_narration_pass(language):
    lines, listed = innocent_samples.site_lines(language), "\n".join(ENTRIES)
    assert len(lines) > 1000
    assert [line for line in lines if holds(listed, line)] == []


@pytest.mark.parametrize(
    "saved",
    [
        "a$$\nsh*t\nплохое слово",
        "\ufeff# Our list, 2026\r\nA$$ # rude\r\n\r\n SH*T \r\n*\r\nПлохо́е  слово\r\n",
        'a$$, sh*t;"плохое слово"',
        "word,severity\na$$,1\nsh*t,1\nплохое слово,2",
        'id;Слово;note\n1;a$$;"rude,\nvery"\n;;\n2;sh*t;\n3;"плохое, слово";mild',
        "Our list,\nterm,kind\na$$,insult\nsh*t,insult\nплохое слово,insult",
        "rude\tlevel\na$$\t1\nsh*t\t1\nплохое слово\t3",
        '```\nword,level\na$$,1\nsh*t,1\n"плохое\nслово",1\n```',
        "a$$,1\nsh*t,1\nплохое слово,1",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(saved):
    assert read("", file=saved).entries == read(saved).entries == {"a$$", "sh*t", "плохое слово"}
    assert read(f"old\n{saved}").entries == {"old", "a$$", "sh*t", "плохое слово"}


def test_a_stored_list_reads_back_unchanged_and_each_entry_matches_itself():
    random = Random(1)
    for _ in range(500):
        entries = read("".join(random.choices('abZ1 *$#,;"\n\t.-ёßİ\u0301\u200d', k=20))).entries
        assert read("\n".join(sorted(entries))).entries == entries
        assert all(holds(entry, entry) for entry in entries), entries


def confirm(admin, preview):
    words = regex.search(r"(?s)<textarea[^>]*>(.*?)</textarea>", preview.text)[1]
    previewed = regex.search(r'name="previewed" value="(\w+)"', preview.text)[1]
    return admin.submit(RULES, words=words, previewed=previewed, sign_ups_open="on")


def test_a_list_is_shown_with_its_warnings_and_saved_only_once_confirmed(member):
    admin = member("Boss", admin=True)
    preview = admin.submit(RULES, words="*ass*\nkeep", files={"file": ("w.csv", b"word,level\ndarn,1")})
    assert "<code>*ass*</code> refuses “pass”" in preview.text
    assert "<code>darn</code> refuses" not in preview.text
    assert "Skipped: headings" in preview.text
    assert "Nothing is saved yet" in admin.submit(RULES, words="other", previewed="stale").text
    assert SiteRules.current().words == ""
    assert confirm(admin, preview).status_code == 302
    assert SiteRules.current().words == "*ass*\ndarn\nkeep"
    assert member("Mod", moderator=True).submit(RULES).status_code == 403


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("слово".encode("cp1251"), "not UTF-8"),
        (b"darn " * 30, "longer than 100"),
        (b"a" * 140_000, "line is too long"),
        ("\n".join(f"{'word' * 20}{number}" for number in range(2400)).encode(), "list is too long"),
    ],
    ids=["encoding", "entry", "line", "list"],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(member, content, cause):
    assert cause in member("Boss", admin=True).submit(RULES, files={"file": ("words.txt", content)}).text


def test_the_list_holds_back_lines_names_and_labels(site, visitor):
    SiteRules(pk=1, words="idiot").save()
    seat = site.playing(turnSeconds=900).seats[0]
    assert error_of(seat.post("chat", {"text": "you 1d10t"})) == (400, "BAD_REQUEST")
    assert seat.post("chat", {"text": "what an idiom"}).is_success
    for claim in ({"name": "xXidiotXx"}, {"name": "Ada", "label": "i d i o t"}):
        assert error_of(site.open().post("claim", {"kind": "agent", **claim})) == (400, "BAD_REQUEST")
    assert "does not allow" in visitor().sign_up("BigIdiot").text


def test_a_list_stored_by_the_first_release_loses_its_leftovers_and_the_trail_says_so(site):
    SiteRules(pk=1, words="1\na\nbad egg\nf*\nsh*t\nspam*").save()
    migration = import_module("arcade.people.migrations.0002_word_list_spelling")
    migration.upgrade(apps, SimpleNamespace(connection=connection))
    assert SiteRules.current().words == "bad egg\nsh*t\nspam*"
    assert regex.search(r"Removed.*: 1, a, f\*\..*wildcard: sh\*t", AuditEntry.objects.get().reason)
