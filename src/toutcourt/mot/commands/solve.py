"""`toutcourt solve`: the shortest words for rolls."""

from typing import Any

import click
from msgspec import structs

from toutcourt.cli.output import error_line, explain, print_json, say
from toutcourt.errors import Refused
from toutcourt.mot.commands.word_options import WordOptions, word_options
from toutcourt.mot.letters import Need
from toutcourt.mot.lexicon import Lexicon
from toutcourt.mot.solver import Solution, shortest_offered, solve

_WORDS_SHOWN = 8

_EXAMPLES = """\b
Examples:
  toutcourt solve CHT BBC
  toutcourt solve WXZ --lang en --vowel A
  toutcourt solve KNT --vowel joker --harder --no-names
"""


@click.command("solve", epilog=_EXAMPLES)
@click.argument("rolls", metavar="ROLL...", nargs=-1, required=True)
@word_options
def command(rolls: tuple[str, ...], **shared: Any) -> None:
    """Find the shortest words for rolls of three consonants, and the shortest well-known ones."""
    options = WordOptions(**shared)
    lexicon = options.lexicon()
    any_refused = False
    for roll in rolls:
        try:
            need = options.need(roll)
        except Refused as refusal:
            any_refused = True
            if options.as_json:
                print_json({"roll": roll} | error_line(refusal))
            else:
                explain(refusal)
            continue
        solution = solve(lexicon, need)
        if options.as_json:
            print_json({"roll": need.consonants} | structs.asdict(solution))
        else:
            _show(lexicon, need, solution)
    if any_refused:
        raise click.exceptions.Exit(1)


def _show(lexicon: Lexicon, need: Need, solution: Solution) -> None:
    """The words that we can explain come first, and the others are set apart."""
    click.secho(need.consonants + (f" + {need.vowel}" if need.vowel else ""), bold=True)
    if solution.length is None:
        click.echo("  " + say("cli.solve.none"))
        return
    known = solution.known_words
    length, offered = shortest_offered(lexicon, need)
    if known:
        click.echo("  " + say("cli.solve.known", length=solution.known_length, words=_some(known)))
        _define(lexicon, known[0])
    else:
        click.echo("  " + say("cli.solve.none_known"))
    if rarer := tuple(word for word in offered if word not in known):
        click.echo("  " + say("cli.solve.rarer", length=length, words=_some(rarer)))
        _define(lexicon, rarer[0])
    if others := tuple(word for word in solution.words if word not in offered):
        line = say("cli.solve.others", length=solution.length, words=_some(others))
        click.secho("  " + line, dim=True)


def _define(lexicon: Lexicon, word: str) -> None:
    for sense in lexicon.judge(word).definitions[:1]:
        click.secho("    " + say("cli.solve.sense", word=word, sense=sense), dim=True)


def _some(words: tuple[str, ...]) -> str:
    shown, more = ", ".join(words[:_WORDS_SHOWN]), len(words) - _WORDS_SHOWN
    return say("cli.solve.more", words=shown, more=more) if more > 0 else shown
