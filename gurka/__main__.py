import sys


def main() -> None:
    try:
        from gurka.cli.main import main as run

        run()
    except KeyboardInterrupt:  # it can come while the libraries are still loading
        sys.exit(130)


if __name__ == "__main__":
    main()
