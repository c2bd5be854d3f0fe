"""What these tests borrow from the project's tools, and how they find their peers."""

import os
import shutil
import sys
from pathlib import Path
from typing import NoReturn

HERE = Path(__file__).resolve().parent
sys.path += [str(HERE.parents[1] / "tools" / folder) for folder in ("speed", "realclient")]

from items_otb import Item, read_otb  # noqa: E402
from rig import HOST, ROOT, Server, Tfs, Words, free_port, run, started, write_roster  # noqa: E402

__all__ = ["HOST", "ROOT", "Item", "Server", "Tfs", "Words"]
__all__ += ["free_port", "read_otb", "run", "started", "write_roster"]

SKIPPED = 77


def skip(reason: str) -> NoReturn:
    print(f"SKIP: {reason}, so nothing was checked")
    sys.exit(SKIPPED)


def tfs_folder() -> Path:
    folder = Path(os.environ.get("TFS_DIR") or skip("TFS_DIR is not set"))
    if not (folder / "data/global.lua").is_file():
        sys.exit(f"TFS_DIR must name a checkout of TFS 1.4.2, and {folder} has no data/global.lua")
    return folder


def copy_of_data(work: Path) -> Path:
    """Scripts write logs and reports into their folder."""
    return Path(shutil.copytree(tfs_folder() / "data", work / "pack/data"))
