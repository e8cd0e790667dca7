#!/usr/bin/env python3
"""Makes the package for Unity's package manager, as a folder and as a .tgz."""
import argparse
import json
import re
import shutil
import tarfile
import uuid
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]


@dataclass(frozen=True)
class Plugin:
    """A library, and in Unity's words the editor, player and CPU that it is for."""

    file: str
    editor: str
    player: str
    cpu: str


# By runtime identifier. Unity's desktop player for Linux is only for x86-64.
PLUGINS = {
    "linux-x64": Plugin("libswarmtick.so", "Linux", "Linux64", "x86_64"),
    "win-x64": Plugin("swarmtick.dll", "Windows", "Win64", "x86_64"),
    "osx": Plugin("libswarmtick.dylib", "OSX", "OSXUniversal", "AnyCPU"),
}
PLAYERS = ("Linux64", "OSXUniversal", "Win", "Win64")
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter",
             ".json": "PackageManifestImporter", ".md": "TextScriptImporter", "": "DefaultImporter"}


def version() -> str:
    header = (ROOT / "include/swarmtick/core.h").read_text()
    return ".".join(re.findall(r"#define SWT_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header))


def platform(key: str, enabled: bool, **settings: str) -> list[str]:
    return ["  - first:", f"      {key}", "    second:", f"      enabled: {enabled:d}",
            "      settings:" + ("" if settings else " {}"),
            *(f"        {name}: {value}" for name, value in settings.items())]


def plugin_settings(plugin: Plugin) -> list[str]:
    lines = ["  serializedVersion: 2", "  isPreloaded: 0", "  isOverridable: 0", "  platformData:",
             *platform("Any:", False),
             *platform("Editor: Editor", True, CPU=plugin.cpu, DefaultValueInitialized="true",
                       OS=plugin.editor)]
    for player in PLAYERS:
        is_own = player == plugin.player
        lines += platform(f"Standalone: {player}", is_own, CPU=plugin.cpu if is_own else "None")
    return lines


def meta(path: Path, name: str) -> str:
    """The GUID comes from the name alone, so that references to a file outlast an upgrade."""
    plugin = next((p for p in PLUGINS.values() if p.file == path.name), None)
    lines = ["fileFormatVersion: 2", f"guid: {uuid.uuid5(uuid.NAMESPACE_URL, name).hex}",
             *["folderAsset: yes"] * path.is_dir(),
             f"{'PluginImporter' if plugin else IMPORTERS[path.suffix]}:", "  externalObjects: {}",
             *(plugin_settings(plugin) if plugin else []),
             "  userData:", "  assetBundleName:", "  assetBundleVariant:"]
    return "\n".join(lines) + "\n"


def contents(runtimes: Path) -> dict[str, Path]:
    """The source of each file in the package."""
    files = {f"Plugins/{rid}/{plugin.file}": library for rid, plugin in PLUGINS.items()
             if (library := runtimes / rid / "native" / plugin.file).exists()}
    if not files:
        raise SystemExit(f"There is no library in {runtimes}, such as win-x64/native/swarmtick.dll")
    for to, folder, pattern in [("Runtime", HERE.parent, "*.cs"),
                                ("Runtime", HERE / "Runtime", "*"),
                                ("Runtime", HERE.parent, "Spans/*.cs"),
                                ("Samples~", HERE / "Samples", "*/*")]:
        files |= {f"{to}/{p.relative_to(folder).as_posix()}": p for p in folder.glob(pattern)}
    return files | {"README.md": HERE.parent / "README.md", "LICENSE.md": ROOT / "LICENSE",
                    "CHANGELOG.md": ROOT / "CHANGELOG.md"}


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtimes", type=Path, help="holds such as win-x64/native/swarmtick.dll")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()

    files = contents(arguments.runtimes)
    manifest = json.loads((HERE / "package.json").read_text()) | {"version": version()}
    package = arguments.out / manifest["name"]
    shutil.rmtree(package, ignore_errors=True)
    for name, source in files.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, package / name)
    (package / "package.json").write_text(json.dumps(manifest, indent=4) + "\n")

    # Unity does not import a folder whose name ends with a tilde, and warns if it has a .meta file.
    for path in [p for p in package.rglob("*") if not p.name.endswith("~")]:
        text = meta(path, path.relative_to(arguments.out).as_posix())
        Path(f"{path}.meta").write_text(text, newline="\n")

    archive = f"{package}-{manifest['version']}.tgz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(package, "package", filter=without_owner)
    print(archive)


if __name__ == "__main__":
    main()
