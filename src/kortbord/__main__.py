"""`python -m kortbord`."""

from kortbord.cli import main

if __name__ == "__main__":
    main()
