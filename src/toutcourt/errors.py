"""The one kind of error that users are meant to see."""

from toutcourt.i18n import translate, translate_reason


class Refused(Exception):
    """Input that was turned down, with nothing changed.

    `code` is stable and names the cause; its text is `error.<code>` in the catalogues.
    `event` is the number of the event at fault, when the input was a game record.
    """

    def __init__(self, code: str, /, **details: str | int | float) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.event: int | None = None

    def text(self, language: str) -> str:
        details = self.details
        if isinstance(reason := details.get("reason"), str):
            details = details | {"reason": translate_reason(language, reason)}
        return translate(language, f"error.{self.code}", **details)

    def __str__(self) -> str:
        return self.text("en")
