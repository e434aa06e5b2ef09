import sys

from geonlplify.cli import main

sys.exit(main())
