"""Help and usage errors in French. Their text is in the files named help.toml."""

import ast
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import toutcourt
from toutcourt import i18n
from toutcourt.cli import main
from toutcourt.cli.translated_help import Phrasebook

BOOK = Phrasebook("fr")
VARIABLES = ["TOUTCOURT_LANG", "LC_ALL", "LC_MESSAGES", "LANG"]
SAME_IN_FRENCH = {"ARGS", "CODE", "OPTIONS", "URL"}


def run(arguments, language="fr"):
    env = {"TOUTCOURT_LANG": language}
    return CliRunner().invoke(main, arguments.split(), env=env, prog_name="toutcourt")


def commands(command=main, path=""):
    yield path
    context = click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(context, name), f"{path} {name}".strip())


@pytest.mark.parametrize("command", list(commands()))
def test_every_piece_of_help_has_its_french(command, monkeypatch):
    asked, phrase = [], Phrasebook.phrase
    monkeypatch.setattr(
        Phrasebook, "phrase", lambda book, text: asked.append(text) or phrase(book, text)
    )
    shown = run(f"{command} --help").stdout
    assert shown.startswith(f"Utilisation\u00a0: toutcourt {command}")
    assert "Show this message and exit." in asked
    worded = [text for text in asked if re.search("[a-z]{2}", text)]  # not a range, such as x>=1
    assert [text for text in worded if not BOOK.find(text)] == []

    english = run(f"{command} --help", "en").stdout
    terms = re.findall(r"^(?:Usage:.*|  -\S+(?: \S+)*)", english, re.MULTILINE)
    capitals = set(re.findall(r"\b[A-Z][A-Z_]+\b(?: RANGE)?", "\n".join(terms)))
    assert capitals - SAME_IN_FRENCH - BOOK.metavars.keys() == set()


def test_examples_keep_their_commands():
    shown = run("odds --help").stdout
    assert re.search(r"\n    toutcourt odds --target 12 +la variante difficile\n", shown)
    assert "--target ENTIER" in shown


def written_errors():
    """The usage errors in the source, with a stand-in for each value."""
    for file in Path(toutcourt.__file__).parent.rglob("*.py"):
        source = file.read_text("utf-8")
        for call in ast.walk(ast.parse(source)) if "import click" in source else ():
            name = getattr(getattr(call, "func", None), "attr", "")
            if name in ("UsageError", "BadParameter"):
                texts = (n for n in ast.walk(call) if isinstance(n, ast.Constant | ast.JoinedStr))
                if text := next(texts, None):
                    parts = getattr(text, "values", [text])
                    yield "".join(
                        p.value if isinstance(p, ast.Constant) else "a or b" for p in parts
                    )


def test_every_usage_error_of_ours_has_its_french():
    errors = list(written_errors())
    assert "it must be a number" in errors
    assert [text for text in errors if not BOOK.find(text)] == []


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("dance", "La commande 'dance' n’existe pas."),
        ("odds --jsn", "L’option '--jsn' n’existe pas. Vouliez-vous dire '--json' ?"),
        ("odds --target", "L’option '--target' demande une valeur."),
        ("odds --target 1.5", "pour '--target' : '1.5' n’est pas un nombre entier."),
        ("odds --rounds 99", "99 est hors de l’intervalle"),
        ("serve --port 99999", "pour '--port' (variable : 'TOUTCOURT_PORT') : 99999 est hors"),
        ("odds now", "Il y a un argument de trop (now)"),
        ("replay", "Il manque l’argument 'FICHIER...'."),
        ("print", "Au choix : mot, versailles"),
        ("print mot --paper a0", "'a0' n’est pas parmi 'a4', 'letter'."),
        ("play", "Choisissez un jeu, mot ou versailles, ou bien --resume"),
        ("simulate mot -o {x}", "'{x}' n’est pas de la forme CLÉ=VALEUR."),
        ("simulate mot -o \x1b[2J", r"'\x1b[2J' n’est pas de la forme"),
    ],
)
def test_wrong_usage_is_explained_in_french(arguments, error):
    result = run(arguments)
    said = " ".join(result.stderr.split())
    assert result.exit_code == 2
    assert error in said.partition("Erreur : ")[2]


def test_english_comes_back_and_is_the_fallback():
    english = run("odds --help", "en").stdout
    assert run("odds --help").stdout != english
    assert run("odds --help", "de_DE").stdout == english == run("odds --help", "en").stdout
    assert "Error: No such command" in run("dance", "en").stderr
    assert BOOK.description("Not in the book.  [default: 3]").startswith("Not in the book.  [par ")


@pytest.mark.parametrize("variable", VARIABLES)
@pytest.mark.parametrize("value", ["fr_CA.UTF-8", "French_France.1252", "en_GB", "C.UTF-8"])
def test_help_speaks_the_language_of_the_other_messages(monkeypatch, variable, value):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "fr_FR" if value.startswith("en") else "en_US")
    monkeypatch.setenv(variable, value)
    shown = CliRunner().invoke(main, ["--help"]).stdout
    assert shown.startswith({"en": "Usage", "fr": "Utilisation"}[i18n.system_language()])


def test_the_french_keeps_to_its_placeholders_and_its_typography():
    careless = re.compile(r"""['"]| [:;?!»%]|« |[^\s\d?!(][;?!](\s|$)|\w:\s|\.\.\.""")
    for english, french in (BOOK.click | BOOK.phrases).items():
        assert set(re.findall("{.*?}", french)) <= set(re.findall("{.*?}", english))
        assert not careless.search(french)
