import re

from generator.cli.main import run


def test_a_cover_and_title_lead_to_the_web_page_and_the_saved_file_comes_last(tmp_path):
    command = ["batch", "--count", "1", "--seed", "owl", "--jobs", "1", "--size", "one-page"]
    assert run([*command, "-f", "md,foundry,html", "-o", str(tmp_path)]) == 0
    gallery = next(tmp_path.glob("*.html")).read_text(encoding="utf-8")
    (cover, within), *files = re.findall(r'<a [^>]*href="(.*?)">(.*?)</a>', gallery, re.DOTALL)
    assert "<img" in within and "<h2>" in within
    assert [kind for _, kind in files] == ["HTML", "MD", "FOUNDRY", "YAML"]
    assert cover == files[0][0]
    assert all((tmp_path / path).exists() for path, _ in files)
