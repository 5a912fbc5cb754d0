"""Started by Parity as `python warm_main.py FOLDER`. See docs/vet.md."""

import sys

from parity_warm.server import main

main(sys.argv[1])
