import os

from toutcourt.cli import main

if __name__ == "__main__":
    # Set by run.py, whose user has no `toutcourt` to type.
    main(
        prog_name=os.environ.get("TOUTCOURT_PROGRAM") or "toutcourt",
        complete_var="_TOUTCOURT_COMPLETE",
    )
