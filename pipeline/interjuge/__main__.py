"""`python -m interjuge`."""

from interjuge.cli import main

if __name__ == "__main__":
    main()
