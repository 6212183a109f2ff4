"""The files of a project that is a folder."""

import os
from pathlib import Path


def project_files(folder: Path) -> list[str]:
    """Each `.ann` file and the `.txt` file beside it, by their path from the folder. Hidden ones are passed over."""
    found = []
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        stems = {name[:-4] for name in names if name.endswith(".ann") and not name.startswith(".")}
        prefix = "".join(f"{part}/" for part in Path(root).relative_to(folder).parts)
        found += [prefix + name for name in names if name[:-4] in stems and name.endswith((".ann", ".txt"))]
    return sorted(found)


def files_of(path: Path) -> list[Path]:
    """Those of a project, or else the file itself."""
    return [path / name for name in project_files(path)] if path.is_dir() else [path]
