"""What holds for every template."""

import re

import pytest
from django.template import engines
from django.utils.safestring import mark_safe
from jinja2 import Environment, UndefinedError, meta, nodes
from markupsafe import Markup

from refereedesk.rulings.passages import sayings
from refereedesk.rulings.terms import Terms
from refereedesk.templating.environment import Templates, isolated
from tests.support.processes import ROOT

FOLDER = ROOT / "templates"
SOURCES = {
    str(path.relative_to(FOLDER)): path.read_text("utf-8") for path in FOLDER.rglob("*.html")
}
LONGEST_LINE = 160


@pytest.fixture(scope="module")
def engine():
    (only,) = engines.all()
    return only.env


def having(pattern):
    return [name for name, source in SOURCES.items() if re.search(pattern, source)]


def test_no_template_writes_an_address_by_hand():
    attributes = "href|action|src|data-upload|data-then|data-socket|data-act-url"
    assert having(rf'\b({attributes})="(?![{{#?"]|data:)') == []


def test_no_template_reads_an_option():
    assert having(r"(?<!parts)\.(rules|options)\b") == []


def test_no_line_is_long_but_a_drawings():
    lines = ((name, line) for name, source in SOURCES.items() for line in source.splitlines())
    assert [n for n, line in lines if len(line) > LONGEST_LINE and ' d="' not in line] == []


def test_no_own_word_has_an_article_before_it():
    assert having(r"\b[Aa]n?\s+\{\{ words\.") == []


def test_a_part_is_given_all_that_it_reads_and_never_the_whole_briefing(engine):
    for name in (each for each in SOURCES if each.startswith("parts")):
        tree = engine.parse(SOURCES[name])
        set_within = {each.name for each in tree.find_all(nodes.Name) if each.ctx == "store"}
        assert meta.find_undeclared_variables(tree) <= set_within, name
        assert "b" not in {each.name for each in tree.find_all(nodes.Name)}, name


def test_every_call_of_a_part_fits_it_and_every_part_is_called(engine):
    trees = {name: engine.parse(source) for name, source in SOURCES.items()}
    macros = {
        (name[6:-5], macro.name): macro
        for name, tree in trees.items()
        if name.startswith("parts/")
        for macro in tree.find_all(nodes.Macro)
    }
    called = set()
    for name, call in (
        (n, each) for n, tree in trees.items() for each in tree.find_all(nodes.Call)
    ):
        path = dotted(call.node)
        key = tuple(path[1:]) if path[0] == "parts" else (name[6:-5], *path)
        if path[0] == "parts" or key in macros:
            names, given = [arg.name for arg in macros[key].args], len(call.args)
            missing = set(names[given : len(names) - len(macros[key].defaults)])
            assert given <= len(names), (name, key)
            assert missing <= {each.key for each in call.kwargs} <= set(names), (name, key)
            called.add(key)
    assert called == macros.keys()


def dotted(node):
    if isinstance(node, nodes.Getattr):
        return [*dotted(node.node), node.attr]
    return [getattr(node, "name", "")]


def test_every_template_compiles_and_asks_only_for_sayings_that_there_are(engine):
    for name in SOURCES:
        engine.get_template(name)
    asked = set(re.findall(r"(?<![.\w])says\.(\w+)", "".join(SOURCES.values())))
    assert len(asked) > 30
    assert asked <= sayings(Terms()).keys()


@pytest.mark.parametrize(
    "source", ["{{ seet }}", "{{ seat.nmae }}", "{% if seat.nmae %}{% endif %}"]
)
def test_an_unknown_name_is_an_error(engine, source):
    with pytest.raises(UndefinedError):
        engine.from_string(source).render({"seat": {"name": "Ash"}})


def test_none_prints_as_nothing_and_text_is_escaped(engine):
    template = engine.from_string("{{ table.game.title }}{{ name }}")
    assert template.render({"table": None, "name": "<b>"}) == "&lt;b&gt;"


@pytest.mark.parametrize("value", [*"<>&'\"a", 7, True, 1.5, ["<"], mark_safe("<"), Markup("<")])
def test_a_value_is_printed_as_jinja_itself_would(engine, value):
    source = "{% macro m(x) %}{{ x }}{% endmacro %}{{ v }} {{ m(v) }} {{ v ~ m(v) }}"
    usual = Environment(autoescape=True).from_string(source).render(v=value)
    assert engine.from_string(source).render({"v": value}) == usual


def test_right_to_left_names_are_isolated_in_text_alone():
    assert isolated("<p>78 for אבג 1, 62 for דה וז 2</p>") == (
        "<p>78 for <bdi>אבג</bdi> 1, 62 for <bdi>דה וז</bdi> 2</p>"
    )
    kept = '<input value="אבג"><option>אבג</option><textarea>אבג</textarea><p dir="auto">אב, גד</p>'
    assert isolated(kept) == kept


def test_a_filter_of_a_fixed_text_is_worked_out_for_each_page():
    words = iter(["first", "second", "third", "fourth"])
    templates = Templates()
    templates.filters["own_word"] = lambda _: next(words)
    template = templates.from_string('{{ "card"|own_word }} {{ ["card"|own_word]|first }}')
    assert [template.render({}), template.render({})] == ["first second", "third fourth"]
