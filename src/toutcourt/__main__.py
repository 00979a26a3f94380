import gc
import os

from toutcourt.cli import main


def run() -> None:
    gc.freeze()  # the imported modules hold no garbage: sifting them on exit is 8% of `--help`
    # Set by run.py, whose user has no `toutcourt` to type.
    main(
        prog_name=os.environ.get("TOUTCOURT_PROGRAM") or "toutcourt",
        complete_var="_TOUTCOURT_COMPLETE",
    )


if __name__ == "__main__":
    run()
