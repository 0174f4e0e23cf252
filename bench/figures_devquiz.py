"""All 5000 boards of the DevQuiz."""

from figures_problems import devquiz
from measure import heading

LONG = True


def main() -> None:
    heading("Boards with walls")
    devquiz(1)
