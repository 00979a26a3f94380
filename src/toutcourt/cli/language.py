"""Which language help speaks, found without slowing it for those who read English."""

import os
import re
from contextlib import AbstractContextManager, nullcontext

_VARIABLES = ("TOUTCOURT_LANG", "LC_ALL", "LC_MESSAGES", "LANG")  # as `i18n.system_language`


def users_language() -> AbstractContextManager[None]:
    """Within this, help and usage errors are translated."""
    if _plainly_english():
        return nullcontext()
    from toutcourt.cli.translated_help import Phrasebook, speaking
    from toutcourt.i18n import system_language

    return speaking(Phrasebook(system_language()))


def _plainly_english() -> bool:
    import locale  # click's gettext loads it anyway

    named = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    name = re.split(r"[-_.@]", (named or locale.setlocale(locale.LC_CTYPE)).lower())[0]
    return name in ("en", "english", "c", "posix")
