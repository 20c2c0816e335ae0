"""The same seed gives the same bytes, whatever the process, hash seed, clock or folder."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-c", "from generator.cli.main import main; main()"]


def files_from(folder, hash_seed, *options):
    folder.mkdir(exist_ok=True)
    environment = os.environ | {"PYTHONHASHSEED": hash_seed, "TZ": f"UTC+{hash_seed}"}
    command = [*COMMAND, "adventure", "--seed", "Þórr’s owl", *options]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    made = (path for path in (folder / "output").rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in made}


def test_every_file_is_the_same_in_another_process(tmp_path):
    first, second = (
        files_from(tmp_path / hash_seed, hash_seed, "--format", "md,html,pdf,json")
        for hash_seed in ("1", "2")
    )
    assert {path.suffix for path in first if path.name[0] != "."} == {
        ".yaml",
        ".md",
        ".svg",
        ".html",
        ".pdf",
        ".json",
    }
    assert first == second


def test_the_order_in_which_table_files_were_made_changes_nothing(tmp_path):
    results = []
    for hash_seed, names in [("1", "abc"), ("2", "cba")]:
        pack = tmp_path / hash_seed / "pack"
        pack.mkdir(parents=True)
        for name in names:
            (pack / f"{name}.yaml").write_text(f"tavern:\n  add: [{{text: {name}, weight: 99}}]\n")
        results.append(files_from(pack.parent, hash_seed, "--format", "json", "--tables", "pack"))
    assert results[0] == results[1]
