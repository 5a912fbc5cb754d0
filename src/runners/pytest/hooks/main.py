"""Started by Parity as `python main.py FOLDER`. See docs/runners/pytest.md."""

import sys

from parity_pytest.entry import main

main(sys.argv[1])
