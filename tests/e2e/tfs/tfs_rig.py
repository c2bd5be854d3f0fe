"""A server's folder with a copy of the pack in TFS's style as its data/."""

import shutil
from pathlib import Path

from native_rig import ROOT, folder_of, run


def data_with(files: dict[str, str]) -> Path:
    """The names start at the server's folder."""
    data = folder_of({}) / "data"
    shutil.copytree(ROOT / "tests/packs/tfs_style", data, ignore=shutil.ignore_patterns("scenarios"))
    run(data / "make_otb.py")
    for name, text in files.items():
        (data.parent / name).parent.mkdir(parents=True, exist_ok=True)
        (data.parent / name).write_text(text)
    return data
