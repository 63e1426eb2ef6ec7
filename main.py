import gc
import sys

if __name__ == "__main__":
    gc.disable()  # until the window is open: importing leaves next to no garbage, and looking for it is slow

    from game.cli import main

    sys.exit(main())
