"""Everybody answers: the reveal, where the most has to fit."""

from tests.browser import classes
from tests.browser.scenes import scene


@scene("everybody-words", on=("phone", "tv"))
def words(party, page):
    table = classes.class_table(party, 23, language=page.language)
    classes.throw(table)
    classes.hand_in(table.players, classes.WORDS[page.language].split())
    table.show(page).locator(".all-lesson:not(.waiting)").wait_for()
