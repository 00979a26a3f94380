"""The command and the route that hand the PDFs out."""

import pytest
from click.testing import CliRunner

from tests.serving import Server
from toutcourt import printing
from toutcourt.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, place="en_GB.UTF-8"):
        environment = {"LC_ALL": place, "TOUTCOURT_LANG": None}
        return CliRunner().invoke(main, ["print", *arguments], env=environment)

    return run


@pytest.mark.parametrize(
    ("place", "language", "paper"),
    [("fr_FR.UTF-8", "fr", "a4"), ("fr_CA.UTF-8", "fr", "letter"), ("en_US", "en", "letter")],
)
def test_the_defaults_follow_the_locale(run, tmp_path, place, language, paper):
    name = f"mot-{language}-{paper}.pdf"
    assert name in run("mot", place=place).output
    assert (tmp_path / name).read_bytes() == printing.pdf("mot", language, paper)


def test_the_flags_choose_the_variant_and_a_dash_is_standard_output(run):
    result = run("mot", "--lang", "FR", "--paper", "Letter", "--ink-saving", "-o", "-")
    assert result.stdout_bytes == printing.pdf("mot", "fr", "letter", "saving")


def test_a_file_is_replaced_only_by_force(run, tmp_path):
    file = tmp_path / "mine.pdf"
    file.write_text("precious")
    refused = run("mot", "-o", "mine.pdf")
    assert (refused.exit_code, file.read_text()) == (1, "precious")
    assert "--force" in refused.stderr
    assert run("mot", "-o", "mine.pdf", "--force").exit_code == 0
    assert file.read_bytes().startswith(b"%PDF")


def test_a_missing_folder_is_explained(run):
    result = run("mot", "-o", "nowhere/mot.pdf")
    assert result.exit_code == 1
    assert "Cannot write nowhere/mot.pdf" in result.stderr


def test_the_server_gives_each_variant_and_refuses_an_unknown_one(tmp_path):
    with Server(tmp_path) as server:
        reply = server.request("api/print/mot.pdf?lang=fr&paper=Letter&ink=saving")
        assert reply.body == printing.pdf("mot", "fr", "letter", "saving")
        assert reply.headers["Content-Type"] == "application/pdf"
        assert "mot-fr-letter-ink-saving.pdf" in reply.headers["Content-Disposition"]
        for path in ("chess.pdf", "mot.pdf?paper=a3", "mot.pdf?lang=%0D%0Ade", "mot.pdf?ink="):
            refused = server.request(f"api/print/{path}")
            assert (refused.status, refused.error) == (400, "print_choice")
