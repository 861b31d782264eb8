import gc
import sys


def main() -> None:
    gc.disable()  # loading modules makes many objects and no garbage
    try:
        from gurka.cli.main import main as run

        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()
        run()

    except KeyboardInterrupt:  # it can come while the libraries are still loading
        sys.exit(130)
    finally:
        gc.freeze()  # or leaving would first scan every object


if __name__ == "__main__":
    main()
