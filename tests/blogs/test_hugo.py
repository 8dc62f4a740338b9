"""A snippet in Markdown, built by Hugo."""

import html
import subprocess

from playwright.sync_api import expect

from browser.harness.blog import Blog
from support import lessons
from trimato_ui.showing import snippets

FILES = {
    "config.toml": "disableKinds = ['taxonomy', 'term']\n[markup.goldmark.renderer]\nunsafe = true",
    "layouts/index.html": "{{ range .Site.RegularPages }}{{ .Summary }}{{ end }}",
    "layouts/_default/single.html": "<!doctype html>{{ .Content }}",
}


def test_the_snippet_plays_and_the_summary_is_prose(site, new_page, tmp_path):
    snippet = snippets.script_snippet(
        lessons.hexagon(title="The gap", text="Find it."), "try", site.url, "en"
    )
    for name, text in (
        FILES | {"content/post.md": f"---\ntitle: A post\n---\nBefore.\n\n{snippet}\n\nAfter."}
    ).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    subprocess.run(["hugo", "--quiet"], cwd=tmp_path, check=True)
    summary = html.unescape((tmp_path / "public/index.html").read_text())
    assert " ".join(summary.split()) == "Before. The gap · Find it. Open in Trimato After."
    with Blog(tmp_path / "public") as blog:
        page = new_page()
        page.goto(f"{blog.url}post/")
        expect(page.get_by_role("button", name="Hint")).to_be_visible()
