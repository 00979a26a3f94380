"""Where the download starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the bots' workers are this program too, and stop here

    from toutcourt.cli.desktop import main

    sys.exit(main(sys.argv[1:]))
