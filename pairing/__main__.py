import sys

from pairing.cli import main

sys.exit(main())
