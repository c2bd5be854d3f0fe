"""How a run ends, and the exit status for each ending."""

STATUS = {"PASS": 0, "FAIL": 1, "ERROR": 2, "SKIP": 77}


class Verdict(Exception):
    def __init__(self, word: str, reason: str) -> None:
        self.word, self.reason = word, reason
