"""Holds an unpacked Unity package to what Unity's manual asks of one."""
import json
import re
import sys
from pathlib import Path

import yaml  # type: ignore[import]

SYSTEMS = {".so": ("Linux", "Linux64"), ".dll": ("Windows", "Win64"),
           ".dylib": ("OSX", "OSXUniversal")}

package = Path(sys.argv[1])
manifest = json.loads((package / "package.json").read_text())
assert re.fullmatch(r"[a-z]+(\.[a-z0-9_-]+){2,}", manifest["name"]), manifest["name"]
assert re.fullmatch(r"\d+\.\d+\.\d+", manifest["version"]), manifest["version"]
assert re.fullmatch(r"\d{4}\.\d", manifest["unity"]), manifest["unity"]
for wanted in ["README.md", "LICENSE.md", *(sample["path"] for sample in manifest["samples"])]:
    assert (package / wanted).exists(), f"there is no {wanted}"

metas = {path.with_suffix(""): yaml.load(path.read_text(), yaml.BaseLoader)
         for path in package.rglob("*.meta")}
assets = {path for path in package.rglob("*") if not path.name.endswith((".meta", "~"))}
assert assets == set(metas), f"assets and .meta files differ: {assets ^ set(metas)}"
assert len({meta["guid"] for meta in metas.values()}) == len(metas), "two assets share a GUID"

[assembly] = [json.loads(path.read_text()) for path in package.glob("Runtime/*.asmdef")]
assert assembly["allowUnsafeCode"]
for path, meta in metas.items():
    assert re.fullmatch(r"[0-9a-f]{32}", meta["guid"]), path
    assert ("folderAsset" in meta) == path.is_dir(), path
    assert path.name.lower() != assembly["name"].lower() + ".dll", f"{path} is the assembly's name"
    if path.suffix in SYSTEMS:
        enabled = {name: entry["second"]["settings"]
                   for entry in meta["PluginImporter"]["platformData"]
                   for name in entry["first"].values() if entry["second"]["enabled"] == "1"}
        editor, player = SYSTEMS[path.suffix]
        assert set(enabled) == {"Editor", player}, f"{path} is for {set(enabled)}"
        assert enabled["Editor"]["OS"] == editor and enabled[player]["CPU"] != "None", path
